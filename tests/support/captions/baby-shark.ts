import { say } from '../../../src/i18n/message.ts';
import { nameCell } from '../../../src/problems/grid.ts';
import { NEVER_ENDS } from '../../../src/problems/problem.ts';

/** The values that a caption may quote of a frame, and what each kind of caption claims of it. */
export function readBabyFrame(frame, before, said, answer) {
  const { n, step, cells, looks, shark, distances, queue, probe, path } = frame;
  const { frontier, candidates, remaining, bumped, scanned } = frame;
  const name = (cell) => nameCell(cell, n);
  const inOrder = (list) => list.toSorted((a, b) => a - b).map(name);
  // A ring has many cells, and its caption may pick any.
  const picked = [...frontier, ...bumped].find((one) => name(one) === said.cell);
  const cell = probe?.to ?? probe?.from ?? scanned ?? path.at(-1) ?? remaining[0] ?? shark.cell;
  const subject = step.kind === 'frontier' ? picked : cell;
  const [fish, { size }] = [cells[subject], shark];
  const isNew = probe?.outcome === 'push';
  const swum = path.length - 1;
  const held = before?.remaining[0];
  const [distance, nearest] = [distances.get(cell), distances.get(held)];
  const isFood = fish > 0 && fish < size;
  // Only by cell is there a frame of the queue as the search ended.
  const passedThrough = before?.popped
    ? before.popped.place + 1 + before.queue.length
    : said.entries;
  const facts = {
    ...shark,
    cell: step.kind === 'tie-column' ? inOrder(remaining) : name(subject),
    from: probe && name(probe.from),
    way: probe && say(`baby.way.${probe.way}`),
    here: distances.get(probe?.from),
    distance: step.kind === 'frontier' ? step.depth : (distance ?? swum),
    fish,
    count: step.kind === 'scan' ? distances.size : frontier.length,
    entries: step.kind === 'scan' ? passedThrough : queue.length,
    cells: inOrder(candidates),
    kept: inOrder(remaining),
    row: Math.floor(remaining[0] / n) + 1,
    column: (remaining[0] % n) + 1,
    before: before?.shark.time,
    old: before?.shark.size,
    left: looks.filter((look) => look === 'food').length,
    best: name(held),
    nearest,
    answer,
  };
  const waiting = queue.filter((entry) => entry.cell === cell).length;
  const claims = {
    'baby.cell.pop': () =>
      frame.popped.cell === cell &&
      waiting === 0 &&
      queue.every(({ place }) => place > frame.popped.place),
    'baby.cell.pop-back': () =>
      frame.popped.cell === cell && queue.every(({ place }) => place < frame.popped.place),
    'baby.cell.edge': () => probe.to === undefined,
    'baby.cell.seen': () => before.distances.has(cell),
    'baby.cell.wall': () => !isNew && fish > size,
    'baby.cell.equal-wall': () => !isNew && fish === size,
    'baby.cell.push': () => isNew && fish <= size && distance === facts.here + 1,
    'baby.cell.through': () => isNew && fish > size,
    'baby.cell.food': () => isNew && isFood,
    'baby.cell.equal-food': () => isNew && fish === size,
    'baby.late.push': () => waiting === 1,
    'baby.late.push-again': () => waiting > 1,
    'baby.late.pop-again': () => before.distances.has(cell),
    'baby.step.found': () => isFood && candidates.length === 1,
    'baby.step.equal': () => fish === size && distances.get(subject) === step.depth,
    'baby.step.wall': () => fish > size && !distances.has(subject),
    'baby.step.eat': () => said.before + said.distance === said.time,
    'baby.step.no-food': () => facts.left === 0 && `${shark.time}` === answer,
    'baby.step.cut-off': () => facts.left > 0 && `${shark.time}` === answer,
    'baby.scan.unreached': () => isFood && distance === undefined,
    'baby.scan.nearer': () => distance < nearest && remaining[0] === cell,
    'baby.scan.tie': () => distance === nearest && remaining[0] === held,
    'baby.scan.further': () => distance > nearest && remaining[0] === held,
    'baby.does.eat-itself': () => answer === NEVER_ENDS,
    'baby.does.search-on': () => answer === NEVER_ENDS,
  };
  return { facts, claims };
}
