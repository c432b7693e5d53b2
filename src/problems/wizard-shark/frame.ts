import type { Captioned, Step } from '../trace.ts';
import { explainStep } from './captions.ts';
import { listMoves } from './moves.ts';
import { hasReached, type Kind, type Picture } from './picture.ts';
import { firstDifference } from './route-names.ts';
import type { Rules } from './rules.ts';
import type { Round } from './simulate.ts';
import { emptyCells, type Counts, type Tank } from './tank.ts';
import { buildHeap } from './techniques.ts';

/** Which of a round's five phases each kind of step belongs to, from 1. */
export const PHASES: Record<Kind, number> = {
  start: 0,
  copy: 1,
  aim: 2,
  swim: 2,
  routes: 3,
  try: 3,
  catch: 3,
  choose: 3,
  eat: 3,
  fade: 4,
  appear: 5,
};

export interface Run {
  rules: Rules;
  method: string;
  first: Tank;
  rounds: Round[];
  /** The number of fish at the start and after each round. */
  totals: bigint[];
}

export interface Frame extends Picture, Captioned {}

const subtract = (all: Counts, some: Counts): Counts =>
  all.map((counts, cell) => counts.map((count, way) => count - some[cell][way]));

function drawRound({ rules, method, totals }: Run, round: Round, step: Step<Kind>): Picture {
  const { start, end, moved, routes: scored, route, prey } = round;
  const isHunting = PHASES[step.kind] === 3;
  const routes = (isHunting ? rules.listRoutes(start.shark) : []).map((listed) => {
    const score = scored.find(({ code }) => code === listed.code);
    const caught = hasReached(step, 'catch') ? score?.caught : undefined;
    const isBest = caught === route.caught;
    const isByDigit = isBest && rules.explainTie(route, listed) === 'wizard.order';
    const losesAt = isByDigit ? firstDifference(route.code, listed.code) : undefined;
    return { ...listed, isValid: !!score, caught, isBest, losesAt };
  });
  const others = scored.filter(({ code }) => code !== route.code);
  const isChosen = isHunting && hasReached(step, 'choose');

  let { fish, smell } = start;
  if (hasReached(step, 'swim')) fish = moved;
  if (hasReached(step, 'eat')) [fish, smell] = [emptyCells(moved, prey), round.freshSmell];
  if (hasReached(step, 'fade')) smell = end.smell;
  if (hasReached(step, 'appear')) fish = end.fish;

  return {
    step,
    totals,
    fish,
    smell,
    shark: hasReached(step, 'eat') ? end.shark : start.shark,
    copies: hasReached(step, 'appear') ? undefined : round.copies,
    moves: PHASES[step.kind] === 2 ? listMoves(start, rules) : [],
    routes,
    cutName: rules.listRoutes.reason('key'),
    routeStart: start.shark,
    winner: isChosen ? route : undefined,
    rival: isChosen ? rules.pickRoute(others) : undefined,
    heap: method === 'heap' && step.kind === 'choose' ? buildHeap(scored) : undefined,
    prey: step.kind === 'eat' ? prey : [],
    eaten: step.kind === 'eat' ? moved : undefined,
    appeared: step.kind === 'appear' ? subtract(end.fish, emptyCells(moved, prey)) : undefined,
  };
}

export function drawPicture(run: Run, step: Step<Kind>): Picture {
  const { first, totals } = run;
  const round: Round | undefined = run.rounds[step.chapter - 1];
  return round
    ? drawRound(run, round, step)
    : { ...first, step, totals, moves: [], routes: [], routeStart: first.shark, prey: [] };
}

export function drawFrame(run: Run, step: Step<Kind>): Frame {
  const picture = drawPicture(run, step);
  return {
    ...picture,
    ...explainStep(picture, run.rounds[step.chapter - 1], run.rules, run.method),
  };
}
