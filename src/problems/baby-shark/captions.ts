// What each step of a run says, and where the programs are in it.
import { say, type Value, type Values } from '../../i18n/message.ts';
import { columnOf, nameCell, rowOf, type Cell } from '../grid.ts';
import { tell, type Captioned } from '../trace.ts';
import type { Picture } from './picture.ts';
import type { Rules } from './rules.ts';

const MOST_CELLS_NAMED = 3;

function nameCells(cells: Cell[], n: number): Value {
  return cells.length > MOST_CELLS_NAMED
    ? say('baby.fish-count', { count: cells.length })
    : cells.toSorted((a, b) => a - b).map((cell) => nameCell(cell, n));
}

function explainFrontier(picture: Picture): Captioned {
  const { step, n, shark, cells, looks, frontier, bumped, candidates } = picture;
  const facts = { distance: step.depth, size: shark.size, count: frontier.length };
  const about = (cell: Cell): Values => ({ ...facts, cell: nameCell(cell, n), fish: cells[cell] });

  if (candidates.length > 0) {
    const food = nameCells(candidates, n);
    const caption =
      candidates.length > 1
        ? say('baby.step.tied', { ...facts, cells: food })
        : say('baby.step.found', about(candidates[0]));
    return tell(caption, { enough: `${step.depth} == ${step.depth}` }, { food });
  }
  if (step.depth === 0) {
    return tell(say('baby.step.search', about(shark.cell)), { begin: nameCell(shark.cell, n) });
  }
  const equal = frontier.find((cell) => looks[cell] === 'passable');
  if (equal !== undefined) {
    return tell(say('baby.step.equal', about(equal)), {
      'can-pass': `${cells[equal]} <= ${shark.size}`,
    });
  }
  if (bumped.length > 0) {
    return tell(say('baby.step.wall', about(bumped[0])), {
      wall: `${cells[bumped[0]]} > ${shark.size}`,
    });
  }
  const caption =
    frontier.length > 1
      ? say('baby.step.spread', facts)
      : say('baby.step.creep', about(frontier[0]));
  return tell(caption, { mark: step.depth, push: '' });
}

export function explainStep(picture: Picture, rules: Rules): Captioned {
  const { step, n, cells, shark, looks, remaining, path, meal = 0 } = picture;
  const { size, eaten, time } = shark;
  const here = nameCell(shark.cell, n);
  const kept = nameCells(remaining, n);
  const [row, column] = [rowOf(remaining[0], n) + 1, columnOf(remaining[0], n) + 1];
  const distance = path.length - 1;

  const test = rules.tieTests.find(({ kind }) => kind === step.kind);
  if (test) {
    const key = (remaining.length > 1 && test.ties) || test.wins;
    const facts = { kept, cell: kept, row, column, fish: cells[remaining[0]] };
    return tell(say(key, facts), { tie: kept });
  }
  switch (step.kind) {
    case 'start':
      return tell(say('baby.step.start', { cell: here, size }), { find: here, erase: '' });
    case 'path': {
      const cell = nameCell(path[distance], n);
      return tell(say('baby.step.path', { cell, distance }), { target: `${cell}, ${distance}` });
    }
    case 'eat': {
      const before = time - distance;
      return tell(say(rules.grow.reason('eat'), { before, distance, time, eaten, size, meal }), {
        clock: `${before} + ${distance} = ${time}`,
        eat: here,
      });
    }
    case 'grow':
      return tell(say(rules.grow.reason('grow'), { old: size - 1, size, eaten }), {
        grow: size,
        restart: '',
      });
    case 'stop': {
      const left = looks.filter((look) => look === 'food').length;
      const key = left > 0 ? 'baby.step.cut-off' : 'baby.step.no-food';
      return tell(say(key, { left, time }), { none: '', stop: time });
    }
    default:
      return explainFrontier(picture);
  }
}
