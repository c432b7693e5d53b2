// Where the line that last wrote a wrong value is not the one to look at.
import { say } from '../../../i18n/message.ts';
import { CELLS, SIDE, type Game } from '../../../problems/wizard-shark/tank.ts';
import { findIdleTest, findWrite } from '../../follow/blame.ts';
import type { Closer, Insight, Seen } from '../../follow/follower.ts';
import { takeApart } from '../../follow/parts.ts';
import { readTable } from './route-views.ts';

type Given = Required<Seen> & Closer<Game>;

/** The shark only follows its route, so the fault is where the route was kept. */
function blameRoute({ wrong, asides, steps, views }: Given): Insight | undefined {
  const aside = asides.find(({ role, seen, value }) => role !== 'caught' && seen && seen !== value);
  const view = aside && views[aside.role];
  const step =
    view && findWrite(steps, { view, seen: '', right: '', side: SIDE, chapter: wrong.at.chapter });
  if (!step?.line) return undefined;
  return {
    sentences: [say('follow.wizard.route-kept', { line: step.line })],
    line: step.line,
    step: step.index,
  };
}

/** Smell that stays because its timer never went down. */
function blameFading({
  wrong: { seen = '', value },
  steps,
  views: { smell },
  lines,
}: Given): Insight | undefined {
  const cell = CELLS.find((one) => seen[one] !== value[one]) ?? 0;
  if (!smell?.reading?.startsWith('timer') || seen[cell] !== '1') return undefined;
  const base = Number(smell.reading.at(-1));
  const timers = steps.map(({ variables }) =>
    Number(readTable(takeApart(variables).get(smell.paths[0]) ?? null, base)?.[cell]),
  );
  const hasFaded = timers.some((timer, at) => timer < timers[at - 1]);
  const line = hasFaded ? undefined : findIdleTest(steps, smell, lines);
  return line ? { sentences: [say('follow.idle-test', { line })], line } : undefined;
}

export async function lookInside(given: Given): Promise<Insight | undefined> {
  const { role, at } = given.wrong;
  if (role === 'smell') return blameFading(given);
  return at.chapter > 0 && (role === 'shark' || role === 'left') ? blameRoute(given) : undefined;
}
