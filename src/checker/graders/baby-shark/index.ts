import { say } from '../../../i18n/message.ts';
import {
  countCellsTaken,
  distancePerCell,
} from '../../../problems/baby-shark/mistakes/distance-per-cell.ts';
import { firstFound } from '../../../problems/baby-shark/mistakes/first-found.ts';
import { hasFoodLeft } from '../../../problems/baby-shark/mistakes/shared.ts';
import { RULES, type Rules } from '../../../problems/baby-shark/rules.ts';
import { SHARK_MARK, WAYS, type Board, type Way } from '../../../problems/baby-shark/sea.ts';
import { solve } from '../../../problems/baby-shark/simulate.ts';
import { columnOf, manhattan, rowOf, type Cell } from '../../../problems/grid.ts';
import { listOrders, type Grader, type Suspect, type Trait } from '../grader.ts';
import { createFollower } from './follower.ts';
import { shrinkBoard } from './shrink.ts';
import { boardSuite } from './suite.ts';

/** The last frontier, as a search would queue it that tried neighbours in this order. */
function requeue(frontiers: Cell[][], order: Way[], n: number, { beside }: Rules): Cell[] {
  return frontiers.reduce((queue, frontier) => {
    const next = new Set(queue.flatMap((cell) => order.map((way) => beside(cell, way, n) ?? -1)));
    return [...next].filter((cell) => frontier.includes(cell));
  });
}

const nameOrder = (order: Way[]): Suspect['variant'] => ({
  id: order.map((way) => 'ULRD'[way]).join(''),
  description: say('variant.order', { order: order.map((way) => say(`baby.way.${way}`)) }),
});

function firstFoundIn(order: Way[]): Suspect<Rules> {
  const over = (base: Rules): Partial<Rules> => ({
    ...firstFound.replaces,
    findFood(sea, rules) {
      const { frontiers, food } = base.findFood(sea, rules);
      if (food.length < 2) return { frontiers, food };
      const queue = requeue(frontiers, order, sea.n, rules);
      return { frontiers, food: queue.filter((cell) => food.includes(cell)) };
    },
  });
  return { ...firstFound, replaces: over(RULES), over, variant: nameOrder(order) };
}

const countingIn = (order: Way[]): Suspect<Rules> => ({
  ...distancePerCell,
  replaces: countCellsTaken(order),
  variant: nameOrder(order),
});

function findTraits(board: Board, rules: Rules): Set<Trait> {
  const { n, cells } = board;
  const traits = new Set<Trait>();
  const note = (trait: Trait, holds: unknown): unknown => holds && traits.add(trait);
  const start = cells.indexOf(SHARK_MARK);
  const isRim = (place: number): boolean => place === 0 || place === n - 1;
  note('rim', isRim(rowOf(start, n)) || isRim(columnOf(start, n)));
  let [from, size] = [start, 2];
  solve(board, rules, ({ search: { frontiers, food }, target }, sea) => {
    if (target === undefined) return note('walled-off', hasFoodLeft(sea));
    note('tie', food.length > 1);
    note(
      'row-tie',
      food.some((cell) => cell !== target && rowOf(cell, n) === rowOf(target, n)),
    );
    note('detour', frontiers.length - 1 > manhattan(from, target, n));
    note(
      'equal',
      frontiers.flat().some((cell) => sea.cells[cell] === size),
    );
    note('second-meal', from !== start);
    note('growth', sea.shark.size > 2);
    note('second-growth', sea.shark.size > 3);
    note('size-nine', sea.shark.size >= SHARK_MARK);
    [from, size] = [target, sea.shark.size];
  });
  return traits;
}

export const gradeBabyShark = (rules: Rules): Grader<Board> => ({
  suite: boardSuite,
  shrink: shrinkBoard,
  variants: [firstFoundIn, countingIn].flatMap((make) => listOrders(WAYS).map(make)),
  weigh(board) {
    let searches = 0;
    solve(board, rules, () => (searches += 1));
    return searches * board.cells.length;
  },
  whySlow: { message: say('slow.baby-shark'), lessons: ['distance', 'queue'] },
  traits: {
    rim: 'board',
    'second-meal': 'meal',
    tie: 'ties',
    'row-tie': 'ties',
    detour: 'passing',
    equal: 'passing',
    growth: 'growth',
    'second-growth': 'growth',
    'size-nine': 'board',
    'walled-off': 'stopping',
  },
  findTraits: (board) => findTraits(board, rules),
  follower: createFollower(rules),
});
