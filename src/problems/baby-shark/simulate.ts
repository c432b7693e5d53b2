import { say } from '../../i18n/message.ts';
import type { Cell } from '../grid.ts';
import { NEVER_ENDS, type Solution } from '../problem.ts';
import { RULES, type Rules } from './rules.ts';
import { CONTEST_MAX_N, type Board, type Sea, type Search } from './sea.ts';

/** One search and what came of it. The last turn of a run has no target. */
export interface Turn {
  search: Search;
  target?: Cell;
}

// #region stopping
function takeTurn(sea: Sea, rules: Rules): Turn {
  const search = rules.findFood(sea, rules);
  // Ask the search, not the board: some fish are out of reach.
  // @none
  if (search.food.length === 0) {
    // @stop
    return { search };
  }
  const target = rules.breakTie(search.food, sea);
  const fish = sea.cells[target];
  // @target
  rules.eat(sea, target, search.frontiers.length - 1);
  rules.grow(sea.shark, fish);
  return { search, target };
}
// #endregion

/** Takes turns until the shark stops, reporting the sea after each one. */
export function solve(
  board: Board,
  replaced?: Partial<Rules>,
  report?: (turn: Turn, sea: Sea) => void,
): Solution {
  const rules = { ...RULES, ...replaced };
  const sea = rules.placeShark(board);
  const inContest = board.n >= 2 && board.n <= CONTEST_MAX_N;
  const notices = inContest ? [] : [say('baby.notice.n', { n: board.n })];
  for (let meals = 0; ; meals++) {
    const from = sea.shark.cell;
    const turn = takeTurn(sea, rules);
    report?.(turn, sea);
    // A meal that moves nothing leaves the next search unchanged, and no cell feeds a shark twice.
    if (turn.target === from || meals > sea.cells.length)
      return { answer: NEVER_ENDS, notices };
    if (turn.target === undefined) {
      const time = rules.stop(sea, turn.search);
      return { answer: time === Infinity ? NEVER_ENDS : `${time}`, notices };
    }
  }
}
