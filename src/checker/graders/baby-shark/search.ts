// Holds a program's own search against the right one, cell by cell.
import { say, type Message } from '../../../i18n/message.ts';
import type { Rules } from '../../../problems/baby-shark/rules.ts';
import { WATER, type Board } from '../../../problems/baby-shark/sea.ts';
import { nameCell, type Cell } from '../../../problems/grid.ts';
import type { Closer, Insight } from '../../follow/follower.ts';
import { printPath, takeApart } from '../../follow/parts.ts';
import type { RecordedStep } from '../../follow/recording.ts';
import { flatten, itemsOf } from '../../follow/values.ts';
import { searchRightly, type SeenSearch } from './draw-search.ts';
import {
  cellAt,
  findSearchView,
  listEntries,
  listFills,
  OPEN_BOARD,
  readTable,
  WIDEST_BOARD,
  type SearchView,
} from './search-views.ts';

type Entered = { cell: Cell; distance: number | null; step: RecordedStep };

/** The cells that a search entered, in order, each with the distance that it was last given. */
function listEntered(steps: RecordedStep[], view: SearchView, start: Cell, n: number): Entered[] {
  const { base, table, oneStep, queue } = view;
  const [fills] = listFills(steps, table, base, n);
  const queued = queue?.columns.length === 3 && !oneStep ? listEntries(steps, queue.path) : [];
  const entries = queued.map(([entry, step]) => {
    const [row, column, distance] = queue?.columns.map((at) => entry[at]) ?? [];
    return { cell: cellAt([row, column], base, n), distance: Number(distance), step };
  });
  // Some programs count on from the time so far.
  const origin = entries.find(({ cell }) => cell === start)?.distance;
  return [...new Map(fills.map((fill) => [fill.cell, fill])).values()].map(
    ({ cell, value, step }) => {
      // What the queue holds from the first is left from the search before.
      const [entry] = entries
        .filter((one) => one.cell === cell && one.step !== steps[0])
        .sort((a, b) => a.distance - b.distance);
      if (entry && origin !== undefined)
        return { cell, distance: entry.distance - origin, step: entry.step };
      return {
        cell,
        distance: oneStep
          ? value - (fills.find((fill) => fill.cell === start)?.value ?? oneStep - 1)
          : null,
        step,
      };
    },
  );
}

/** The last test that the program made of a cell, the first time that it tried it. */
function findTest(
  steps: RecordedStep[],
  { tried, base }: SearchView,
  cell: Cell,
  n: number,
  lines: string[],
): RecordedStep | undefined {
  const isTried = ({ variables }: RecordedStep): boolean =>
    cellAt(tried?.map((path) => takeApart(variables).get(path) ?? null) ?? [], base, n) === cell;
  const first = steps.findIndex(isTried);
  const own =
    first < 0 ? [] : steps.slice(first).filter(({ scope }) => scope === steps[first].scope);
  const end = own.findIndex((step, at) => !isTried(step) || step.line < own[at - 1]?.line);
  return own
    .slice(0, end < 0 ? undefined : end)
    .findLast(({ line }) => /\bif\b/.test(lines[line - 1]));
}

const sayLine = (what: 'wrote' | 'tested' | 'cleared', step?: RecordedStep): Message[] =>
  step?.line ? [say(`follow.search.${what}`, { line: step.line })] : [];

export interface Look extends Omit<Closer<Board>, 'views'> {
  rules: Rules;
  meal: number;
  /** Food that the program should have eaten, and instead it stopped. */
  overlooked?: Cell;
  /** The cells that it must reach, if it is to choose rightly. */
  isNeeded(cell: Cell, distance: number, entered: Set<Cell>): boolean;
}

/** What the program's search did in these steps, and its first fault, if it has one. */
export async function readSearch(look: Look): Promise<Insight | undefined> {
  const { input: board, meal, steps, lines, isNeeded } = look;
  const { n } = board;
  const view = n <= WIDEST_BOARD && findSearchView(await look.listOpening(OPEN_BOARD));
  if (!view) return undefined;
  const { base, table, queue } = view;
  const { frame, distances } = searchRightly(board, look.rules, meal);
  const start = frame.shark.cell;
  const entered = listEntered(steps, view, start, n).filter(({ cell }) => cell !== start);
  const name = `\`${printPath(table)}\``;

  function tell(
    sentences: Message[],
    ringed?: Cell,
    step?: RecordedStep,
    lessons?: string[],
  ): Insight {
    const shown = entered.slice(
      0,
      entered.findIndex(({ cell }) => cell === ringed) + 1 || undefined,
    );
    const waiting = itemsOf(takeApart(step?.variables ?? {}).get(queue?.path ?? '')) ?? [];
    const search: SeenSearch = {
      cells: [
        [start, shown[0]?.distance === null ? null : 0],
        ...shown.map(({ cell, distance }): SeenSearch['cells'][0] => [cell, distance]),
      ],
      queue: waiting.flatMap(
        (entry) => cellAt(queue?.columns.map((at) => flatten(entry)[at]) ?? [], base, n) ?? [],
      ),
      ringed,
    };
    return {
      sentences,
      lessons,
      theirs: { search },
      line: step?.line || undefined,
      step: step?.index,
    };
  }

  const isWall = (cell: Cell): boolean => frame.looks[cell] === 'wall';
  // Many programs mark a wall so as not to look at it again, which does no harm by itself.
  const wrong = entered.find(
    ({ cell, distance }) =>
      !isWall(cell) &&
      (!distances.has(cell) || (distance !== null && distance !== distances.get(cell))),
  );
  if (wrong) {
    const { cell, distance, step } = wrong;
    const facts = {
      cell: nameCell(cell, n),
      seen: distance ?? '',
      right: distances.get(cell) ?? '',
    };
    const isThroughWall = entered.slice(0, entered.indexOf(wrong)).some((one) => isWall(one.cell));
    const lessons = isThroughWall ? ['passing', 'distance'] : ['distance', 'queue'];
    const missed = [...distances].find(
      ([other, away]) =>
        other !== start &&
        away < (distances.get(cell) ?? 0) &&
        !entered.some((one) => one.cell === other),
    );
    // A long way round comes of the cell that it missed, which is the earlier fault.
    if (!missed || Number(distance) < Number(distances.get(cell)))
      return tell(
        [
          say(distances.has(cell) ? 'follow.search.distance' : 'follow.search.unreachable', facts),
          ...sayLine('wrote', step),
        ],
        cell,
        step,
        lessons,
      );
  }
  const cells = new Set(entered.map(({ cell }) => cell));
  const [missed, right = 0] =
    [...distances].find(
      ([cell, distance]) => cell !== start && !cells.has(cell) && isNeeded(cell, distance, cells),
    ) ?? [];
  if (missed === undefined) {
    const food = entered.find(({ cell }) => cell === look.overlooked);
    const test = food && findTest(steps, view, food.cell, n, lines);
    const at = test ? steps.indexOf(test) : 0;
    // A test that came after the marking, and changed nothing, has turned the food down.
    const isIdle = Object.entries(test?.variables ?? {}).every(
      ([name, value]) => steps[at - 1]?.variables[name] === value,
    );
    if (
      !food ||
      !test ||
      test.index <= food.step.index ||
      !isIdle ||
      steps[at + 1]?.line > test.line
    )
      return tell([]);
    return tell(
      [
        say('follow.search.passed-over', { cell: nameCell(food.cell, n) }),
        ...sayLine('tested', test),
      ],
      food.cell,
      test,
      ['eating'],
    );
  }

  const facts = { cell: nameCell(missed, n), name, right };
  const test = findTest(steps, view, missed, n, lines);
  const [fills, cleared] = listFills(steps, table, base, n);
  const held = readTable(
    takeApart((test ?? fills[0]?.step)?.variables ?? {}).get(table),
    base,
    n,
  )?.get(missed);
  if (held && (view.oneStep || held === fills[0]?.value)) {
    entered.push({ cell: missed, distance: null, step: steps[0] });
    const sentences = [say('follow.search.stale', facts), ...sayLine('cleared', cleared)];
    return tell(sentences, missed, cleared ?? test, ['queue', 'distance']);
  }
  const sentences = [say('follow.search.missed', facts), ...sayLine('tested', test)];
  return tell(sentences, missed, test, [
    'passing',
    frame.cells[missed] === WATER ? 'distance' : 'eating',
  ]);
}
