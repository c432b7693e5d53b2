import type { Cell } from '../grid.ts';
import type { Captioned, Step } from '../trace.ts';
import { explainStep } from './captions.ts';
import type { Kind, Look, Picture, Status } from './picture.ts';
import { neighbours, type Rules } from './rules.ts';
import { WATER } from './sea.ts';
import type { Turn } from './simulate.ts';
import { narrowDown } from './ties.ts';

export interface TurnRecord extends Turn {
  before: Status;
  after: Status;
  /** What the rules left where the shark ate. */
  remains: number;
}

export interface Run {
  n: number;
  rules: Rules;
  startCells: number[];
  turns: TurnRecord[];
}

export interface Frame extends Picture, Captioned {}

/** Walks back from the target through ever nearer cells. */
function findPath(
  target: Cell,
  distances: Map<Cell, number>,
  around: (cell: Cell) => Cell[],
): Cell[] {
  const path = [target];
  const distanceTo = (cell: Cell): number => distances.get(cell) ?? Infinity;
  // The neighbour that is just one nearer, unless a wrong search has left none.
  while (distanceTo(path[0]) > 0) {
    const nearer = around(path[0]).filter((cell) => distanceTo(cell) < distanceTo(path[0]));
    path.unshift(nearer.reduce((a, b) => (distanceTo(b) > distanceTo(a) ? b : a)));
  }
  return path;
}

function statusAt(kind: Kind, { before, after }: TurnRecord, { rules, startCells }: Run): Status {
  if (kind !== 'eat') return kind === 'grow' ? after : before;
  // Growing has a step of its own, so here the meal is counted by a shark too big to grow.
  const fed = { ...after, eaten: before.eaten, size: Infinity };
  rules.grow(fed, startCells[after.cell]);
  return { ...fed, size: before.size };
}

export function drawPicture(run: Run, step: Step<Kind>): Picture {
  const { n, rules, startCells, turns } = run;
  const around = (cell: Cell): Cell[] => neighbours(cell, n, rules);
  const { kind, chapter, depth } = step;
  const turn = turns[Math.max(chapter - 1, 0)];
  const { frontiers, food } = turn.search;
  const { target } = turn;
  const hasEaten = kind === 'eat' || kind === 'grow';
  const shark = statusAt(kind, turn, run);

  const cells = [...startCells];
  for (const meal of turns.slice(0, hasEaten ? chapter : Math.max(chapter - 1, 0))) {
    cells[meal.after.cell] = meal.remains;
  }
  const looks = cells.map((fish): Look => {
    if (fish === WATER) return 'water';
    if (rules.canEat(fish, shark.size)) return 'food';
    return rules.canPass(fish, shark.size) ? 'passable' : 'wall';
  });

  const reached = kind === 'frontier' ? frontiers.slice(0, depth + 1) : frontiers;
  const distances = new Map<Cell, number>();
  reached.forEach((ring, distance) => ring.forEach((cell) => distances.set(cell, distance)));
  const isSearching = kind === 'frontier' || kind.startsWith('tie-');
  const pushedFrom =
    kind === 'stop' ? frontiers.flat() : kind === 'frontier' ? (frontiers[depth - 1] ?? []) : [];
  const touched = new Set(pushedFrom.flatMap(around));
  const isOver = reached.length === frontiers.length;
  const candidates = isOver && (isSearching || kind === 'path') ? food : [];
  const tie = narrowDown(candidates, target ?? 0, { n, cells }, rules.tieTests).find(
    ({ test }) => test.kind === kind,
  );
  const isKept = (cell: Cell): boolean =>
    kind === 'frontier' || cell === target || !!tie?.kept.includes(cell);

  const frontier = isSearching ? reached[reached.length - 1] : [];
  const distance = reached.length - 1;
  const left = distances.size - frontier.length;
  const arrivals = new Map<Cell, Cell>();
  for (const cell of kind === 'frontier' && depth > 0 ? frontier : []) {
    const nearer = around(cell).filter((from) => distances.get(from) === distance - 1);
    arrivals.set(cell, nearer[0]);
  }

  return {
    step,
    n,
    cells,
    looks,
    shark,
    countName: rules.grow.reason('count'),
    distances: kind === 'start' || hasEaten ? new Map() : distances,
    frontier,
    nextFrontier: [],
    queue: frontier.map((cell, index) => ({ cell, distance, place: left + index })),
    arrivals,
    meal: kind === 'eat' ? startCells[shark.cell] : undefined,
    bumped: [...touched].filter((cell) => looks[cell] === 'wall' && !distances.has(cell)),
    candidates,
    remaining: candidates.filter(isKept),
    path:
      target !== undefined && (kind === 'path' || kind === 'eat')
        ? findPath(target, distances, around)
        : [],
  };
}

export function drawFrame(run: Run, step: Step<Kind>): Frame {
  const picture = drawPicture(run, step);
  return { ...picture, ...explainStep(picture, run.rules) };
}
