// Picks the search of a program's to look into, and what it had to reach.
import { say } from '../../../i18n/message.ts';
import type { Rules } from '../../../problems/baby-shark/rules.ts';
import type { Board } from '../../../problems/baby-shark/sea.ts';
import { traceBoard } from '../../../problems/baby-shark/trace.ts';
import { STOPPED } from '../../follow/follower.ts';
import type { Closer, Follower, Insight, Seen } from '../../follow/follower.ts';
import { takeApart } from '../../follow/parts.ts';
import { readPlace } from '../../follow/views.ts';
import { readSearch, type Look } from './search.ts';
import { cellAt } from './search-views.ts';

/** With no food, a search of it covers all that the shark can reach. */
const WALLED_BOARD: Board = { n: 4, cells: [0, 0, 3, 0, 0, 9, 3, 0, 0, 2, 0, 0, 4, 0, 0, 0] };

export const showSearch =
  (rules: Rules): Follower<Board>['showSearch'] =>
  async (listOpening, lines) => {
    const input = WALLED_BOARD;
    const steps = await listOpening(input);
    const insight = await readSearch({
      input,
      rules,
      meal: 1,
      steps,
      lines,
      listOpening,
      isNeeded: () => true,
    });
    if (!insight) return undefined;
    const { sentences, theirs, line } = insight;
    const at = { chapter: 1, kind: 'frontier', depth: 0 };
    const told = [say('follow.search.own'), ...sentences];
    return {
      input,
      line,
      parting: {
        sentences: told,
        lessons: [],
        at,
        isSure: false,
        theirs: { role: 'search', ...theirs },
      },
    };
  };

export async function lookIntoSearch(
  given: Required<Seen> & Closer<Board>,
  rules: Rules,
): Promise<Insight | undefined> {
  const {
    input: board,
    wrong,
    before,
    views: { shark },
  } = given;
  const { n } = board;
  const meal = wrong.at.chapter;
  const from = before.findLast(
    ({ role, at }) => role === 'shark' && at.chapter === meal - 1,
  )?.value;
  if (!shark || !from || wrong.role === 'size') return undefined;
  // This meal's search runs while the shark is where the last one left it.
  let place: string | undefined;
  const stay = given.steps.map(
    ({ variables }) => (place = shark.read(takeApart(variables), n, meal) ?? place) === from,
  );
  const last = stay.lastIndexOf(true);
  const steps = given.steps.slice(Math.max(stay.lastIndexOf(false, last), 0), last + 1);

  const { search, target } = traceBoard(board, rules).run.turns[meal - 1];
  const nearest = search.frontiers.length - 1;
  const chosen =
    wrong.role === 'shark' && wrong.seen !== STOPPED
      ? cellAt(readPlace(wrong.seen ?? ''), 0, n)
      : target;
  // A program may stop at its first find, and need not mark the food itself.
  const isNeeded: Look['isNeeded'] = (cell, distance, entered) =>
    target !== undefined &&
    (distance < nearest
      ? !search.food.includes(chosen ?? -1) || wrong.seen === STOPPED || wrong.role === 'time'
      : cell === target &&
        (wrong.seen === STOPPED ||
          (!search.food.includes(chosen ?? -1) && entered.has(chosen ?? -1))));
  const insight = await readSearch({
    ...given,
    rules,
    steps,
    meal,
    isNeeded,
    overlooked: wrong.seen === STOPPED ? target : undefined,
  });
  return insight?.sentences.length ? insight : undefined;
}
