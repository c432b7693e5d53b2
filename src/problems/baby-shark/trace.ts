import type { Cell } from '../grid.ts';
import { MAIN_METHOD, stepsIn, type Step, type Trace } from '../trace.ts';
import { followSearch, type SearchStep } from './close-up.ts';
import { drawFrame, type Frame, type Run, type TurnRecord } from './frame.ts';
import { KINDS, type Kind } from './picture.ts';
import { neighbours, RULES, type Rules } from './rules.ts';
import { WATER, type Board } from './sea.ts';
import { solve } from './simulate.ts';
import { narrowDown } from './ties.ts';

export interface BabyTrace extends Trace<Frame> {
  steps: SearchStep[];
  run: Run;
  closeUp(chapter: number): BabyTrace;
}

/** The steps of one turn. `board` is as the turn began. */
function listSteps(turn: TurnRecord, chapter: number, board: Board, given: Rules): Step<Kind>[] {
  const { n, cells } = board;
  const { search, target, before, after } = turn;
  const step = (kind: Kind, rules: string[], depth = 0): Step<Kind> => ({
    chapter,
    kind,
    depth,
    rules,
  });
  const isInTheWay = (cell: Cell): boolean => cells[cell] >= before.size;

  const steps = search.frontiers.map((frontier, depth) => {
    const rules = ['distance'];
    const previous = search.frontiers[depth - 1] ?? [];
    if (previous.some((cell) => neighbours(cell, n, given).some(isInTheWay))) rules.push('passing');
    if (frontier.some((cell) => cells[cell] !== WATER)) rules.push('eating');
    return step('frontier', rules, depth);
  });
  if (target === undefined) return [...steps, step('stop', ['stopping'])];

  for (const { test } of narrowDown(search.food, target, board, given.tieTests))
    steps.push(step(test.kind, ['ties']));
  steps.push(step('path', ['meal']), step('eat', ['meal', 'growth']));
  if (after.size > before.size) steps.push(step('grow', ['growth']));
  return steps;
}

export function traceBoard(
  board: Board,
  replaced?: Partial<Rules>,
  method = MAIN_METHOD,
): BabyTrace {
  const rules = { ...RULES, ...replaced };
  const { n, cells, shark } = rules.placeShark(board);
  const startCells = [...cells];
  const turns: TurnRecord[] = [];
  const steps: Step<Kind>[] = [{ chapter: 0, kind: 'start', depth: 0, rules: ['board'] }];
  let before = { ...shark, time: 0 };

  const solution = solve(board, replaced, (turn, sea) => {
    const after = { ...sea.shark, time: sea.time };
    const record = { ...turn, before, after, remains: sea.cells[after.cell] };
    turns.push(record);
    steps.push(...listSteps(record, turns.length, { n, cells }, rules));
    if (turn.target !== undefined) cells[turn.target] = record.remains;
    before = record.after;
  });

  const run = { n, rules, startCells, turns };
  const whole: BabyTrace = {
    ...solution,
    steps,
    kinds: KINDS,
    fineKind: 'cell',
    needsCloseUp: method !== MAIN_METHOD,
    run,
    frameAt: (index) => drawFrame(run, steps[index]),
    closeUp: (chapter) => ({ ...whole, ...followSearch(run, stepsIn(steps, chapter), method) }),
  };
  return whole;
}
