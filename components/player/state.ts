// A player as one pure function from a state and an event to the next state.
import { keepView, listOthers, nextDraft, onShow, startDraft } from '../../src/client/drafts.ts';
import type { Draft, DraftEvent } from '../../src/client/drafts.ts';
import { readLink } from '../../src/problems/link.ts';
import { findMistake, findMistakeOf } from '../../src/problems/mistake.ts';
import {
  findMoment,
  MAIN_METHOD,
  PARTING,
  printMoment,
  readMoment,
} from '../../src/problems/trace.ts';
import type { Moment } from '../../src/problems/trace.ts';
import type { Drawing } from '../board/use-editing.ts';
import type { Definition } from './definition.ts';
import { createLook, findQuestion, type Shown, type View } from './shown.ts';
import { stepAt, type Place } from './timeline.ts';

/** Where a page puts its player, and where it is seen to come from. */
export interface Cue extends Pick<View, 'moment' | 'stride' | 'method'> {
  from?: Moment;
}

/** What a page says of its player. */
export interface Setup extends Partial<Omit<View, 'moment'>> {
  example: string;
  opening: Moment;
  /** Whether its prose needs the example to open at `opening`, wherever the reader left it. */
  restarts?: boolean;
  /** What to mark as done when its question or puzzle is solved. */
  completes?: string;
  /** The ways of solving on offer. All but the first have a switch. */
  methods?: string[];
}

export interface State extends Draft, View {
  cue: Cue;
  /** Whether the reader has taken over from the page. */
  isHeld?: boolean;
  /** Where play stops, on its way to a cue. */
  until?: Moment;
  speed: number;
  isPlaying?: boolean;
  isEditing?: boolean;
  /** Whether the reader came here by one step forward, which is when things are seen to move. */
  hasStepped?: boolean;
  /** In a playground: the fragment in the address bar, and whether it was no link. */
  address?: string;
  isDamaged?: boolean;
}

export type Event =
  | DraftEvent
  | Drawing
  | { type: 'visit'; address: string }
  | { type: 'lead'; cue: Cue; glides?: boolean; insists?: boolean }
  | { type: 'judge'; id: string }
  | { type: 'seek'; moment: Moment }
  | { type: 'step'; direction: 1 | -1 }
  | { type: 'stride'; stride: View['stride'] }
  | { type: 'choose'; method?: string; mistake?: string; asks?: string }
  | { type: 'set'; change: Partial<Pick<State, 'speed' | 'isEditing' | 'isPlaying' | 'address'>> }
  | { type: 'play' | 'tick' | 'next-question' | 'reset' };

export interface Machine {
  initial: State;
  next(state: State, event: Event): State;
  look(state: State): Shown;
}

const TAKING_OVER = ['seek', 'step', 'stride', 'choose', 'play', 'next-question'];
/** A cue no more steps ahead than this is played to. */
const SHORT_WAY = 3;

export function createMachine(definition: Definition, setup: Setup): Machine {
  const { problem } = definition;
  const { example, opening, stride = 'step', methods = [MAIN_METHOD], method = methods[0] } = setup;
  const cue: Cue = { moment: opening, stride, method };
  const look = createLook(definition);

  /** A link or a stored record can name a fine step. */
  function turnTo(state: State, view: Partial<View>): State {
    const next = { ...state, ...view, isPlaying: false, hasStepped: false };
    return next.moment.kind === look(next).trace?.fineKind ? { ...next, stride: 'fine' } : next;
  }

  /** Editing ends where the board is no longer the input. */
  function go(state: State, moment: Moment, hasStepped = false): State {
    const isEditing = state.isEditing && definition.showsInput(moment);
    return { ...turnTo(state, { moment }), isEditing, hasStepped };
  }

  function step(state: State, direction: 1 | -1): State {
    const { timeline, place, ask } = look(state);
    const isStop = (at: Place): boolean =>
      state.stride !== 'chapter' ||
      stepAt(at).chapter !== at.line.steps[at.index + 1]?.chapter ||
      !!ask?.(at.line, at.index);
    let at = place && timeline?.beside(place, direction);
    while (at && !isStop(at)) at = timeline?.beside(at, direction);
    if (!at) return { ...state, isPlaying: false };
    return go(state, stepAt(at), direction > 0);
  }

  /** Play waits at a question. */
  function playOn(state: State): State {
    const { timeline, place, ask } = look(state);
    if (!place || !timeline) return { ...state, isPlaying: false };
    const end = state.until ? timeline.valueOf(timeline.find(state.until)) : timeline.max;
    return {
      ...state,
      isPlaying: timeline.valueOf(place) < end && !ask?.(place.line, place.index),
    };
  }

  function lead(state: State, cue: Cue, glides = false): State {
    const { moment, stride, method, from } = cue;
    const led = { ...state, cue, stride, method, until: moment, isHeld: false, isEditing: false };
    if (state.mistake) return go(led, PARTING);
    if (glides && from) return playOn(go(led, from));
    const { place, timeline } = look(led);
    const end = timeline?.find(moment);
    const way = place && place.line === end?.line ? end.index - place.index : 0;
    return glides && way > 0 && way <= SHORT_WAY && stride !== 'chapter'
      ? playOn(step(led, 1))
      : go(led, moment, glides);
  }

  /** Another input altogether. A switch that is wrong on purpose was for the last one. */
  function begin(state: State, keepsMoment = false): State {
    const isWrong = findMistakeOf(problem, state.method);
    const next = { ...state, method: isWrong ? methods[0] : state.method };
    const question =
      onShow(next).text === example && setup.asks ? undefined : findQuestion(look(next));
    return turnTo(
      next,
      question ?? (keepsMoment ? {} : { moment: next.mistake ? PARTING : next.cue.moment }),
    );
  }

  function open(state: State): State {
    const saved = state.shelf.current;
    if (setup.restarts && (!saved || saved.isLoaded || saved.text === example)) return state;
    const moment = readMoment(`${saved?.at}`);
    return turnTo(
      { ...nextDraft(state, { type: 'open' }), isHeld: !!moment },
      {
        moment: moment ?? opening,
        method: methods.find((one) => one === saved?.method) ?? method,
        mistake: setup.mistake ?? findMistake(problem, saved?.mistake)?.id,
      },
    );
  }

  function visit(state: State, address: string): State {
    const opened = { ...open(state), address, isDamaged: false };
    const read = readLink(problem, address);
    const link = read && methods.includes(read.method ?? method) ? read : undefined;
    const text = link ? problem.print(link.input) : example;
    // A link never holds unfinished text, so a draft that reads as its input stands for it.
    const isDraft = link && problem.print(look(opened).input) === text;
    // Just after an edit, the address has not caught up with the draft.
    if (!address || (address === state.shelf.current?.address && !isDraft)) return opened;
    const own = listOthers(opened).find((other) => other.trim() === text.trim());
    const shown = isDraft
      ? opened
      : nextDraft(opened, { type: 'show', text: own ?? text, origin: own ? 'own' : 'link' });
    const moment = link?.at ?? (link?.mistake ? PARTING : opening);
    return turnTo(
      { ...shown, isDamaged: !link },
      { moment, method: link?.method ?? method, mistake: link?.mistake },
    );
  }

  function write(state: State, event: DraftEvent): State {
    const good = problem.print(look(state).input);
    const next = {
      ...nextDraft(state, { ...event, good } as DraftEvent),
      hasStepped: false,
      isDamaged: false,
    };
    if (event.type === 'show') return begin(next);
    return event.type === 'edit' && event.typedAt && event.wipes
      ? begin(next, !event.isPaste)
      : next;
  }

  /** A method, a mistake and a question are each chosen in place of whatever would contradict them. */
  function choose(state: State, chosen: Partial<View>): State {
    const { trace, place } = look(state);
    const isWrong = chosen.mistake ?? findMistakeOf(problem, chosen.method ?? '');
    const rightMethod = findMistakeOf(problem, state.method) ? methods[0] : state.method;
    const next = turnTo(state, {
      method: chosen.method ?? rightMethod,
      mistake: chosen.mistake,
      asks: setup.asks ?? (chosen.method && !isWrong ? state.asks : chosen.asks),
      moment: chosen.mistake ? PARTING : place && state.mistake ? stepAt(place) : state.moment,
    });
    if (!chosen.asks || !trace) return next;
    // The question of the chapter under way may already have gone by.
    const seen = look(next);
    const line = seen.trace ?? trace;
    const index = findMoment(line, { chapter: next.moment.chapter, kind: '', depth: 0 });
    return turnTo({ ...next, isEditing: false }, findQuestion(seen, { line, index }) ?? {});
  }

  function act(state: State, event: Exclude<Event, { type: 'visit' | 'lead' | 'judge' }>): State {
    const seen = look(state);
    const { place, timeline, trace } = seen;
    switch (event.type) {
      case 'draw': {
        // The board prints numbers alone, over whatever else was typed.
        const wipes = event.wipes || !!seen.refusal || /[^\d\s]/.test(onShow(state).text);
        return write(state, { ...event, type: 'edit', text: problem.print(event.input), wipes });
      }
      case 'seek':
        return go(state, event.moment, event.moment === place?.line.steps[place.index + 1]);
      case 'step':
        return step(state, event.direction);
      case 'tick':
        return playOn(step(state, 1));
      case 'play':
        if (state.isPlaying || !place || !trace) return { ...state, isPlaying: false };
        return playOn(timeline?.beside(place, 1) ? step(state, 1) : go(state, trace.steps[0]));
      case 'stride': {
        const isCoarse = ({ kind }: Moment): boolean => kind !== trace?.fineKind;
        const before = place?.line.steps.slice(0, place.index + 1).findLast(isCoarse);
        const keeps = event.stride === 'fine' || isCoarse(state.moment);
        return turnTo(state, {
          stride: event.stride,
          moment: keeps ? state.moment : (before ?? opening),
        });
      }
      case 'next-question':
        return turnTo({ ...state, isEditing: false }, findQuestion(seen, place) ?? {});
      case 'choose':
        return choose(state, event);
      case 'set':
        return { ...state, ...event.change };
      case 'reset':
        return lead(write(state, { type: 'show', text: example, origin: 'loaded' }), state.cue);
      default:
        return write(state, event);
    }
  }

  function next(state: State, event: Event): State {
    if (event.type === 'open') return open(state);
    if (event.type === 'visit') return visit(state, event.address);
    if (event.type === 'judge') return { ...state, judge: event.id };
    // What the page does by itself is not stored, unless it ends what the reader did.
    if (event.type === 'lead' && !state.isHeld) return lead(state, event.cue, event.glides);
    if (event.type === 'lead' && !event.insists) return state;
    if (event.type === 'tick' && state.until) return act(state, event);
    const taken = TAKING_OVER.includes(event.type) && { isHeld: true, until: undefined };
    const after =
      event.type === 'lead'
        ? lead(state, event.cue, event.glides)
        : act({ ...state, ...taken }, event);
    const { input, refusal } = look(after);
    const isUsual = after.method === after.cue.method || findMistakeOf(problem, after.method);
    return keepView(after, {
      good: refusal && problem.print(input),
      at: setup.restarts && !after.isHeld ? undefined : printMoment(after.moment),
      mistake: after.mistake,
      method: isUsual ? undefined : after.method,
      address: after.address,
    });
  }

  const { mistake, asks } = setup;
  return { initial: { ...startDraft(example), ...cue, cue, mistake, asks, speed: 1 }, next, look };
}
