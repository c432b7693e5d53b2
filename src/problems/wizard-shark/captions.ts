// What each step of a run says, and where the programs are in it.
import { say, type Message } from '../../i18n/message.ts';
import { nameCell, type Cell } from '../grid.ts';
import { tell, type Captioned } from '../trace.ts';
import { brief } from './abbreviate.ts';
import { mostBlocked, type Move } from './moves.ts';
import type { Picture } from './picture.ts';
import { explainTie, nameRoute } from './route-names.ts';
import type { Rules } from './rules.ts';
import { countFish, type Round } from './simulate.ts';
import { ARROWS, CELLS, SIDE, sum, type Counts } from './tank.ts';

export function name(cell: Cell): string {
  return nameCell(cell, SIDE);
}

function explainMove({ from, to, blocked }: Move): Captioned {
  const facts = { cell: name(from.cell), arrow: ARROWS[from.direction], to: name(to.cell) };
  if (to.cell === from.cell) return tell(say('wizard.step.trapped', facts), { stay: facts.cell });
  if (blocked.length === 0) return tell(say('wizard.step.straight', facts), { free: facts.to });
  const turned = ARROWS[to.direction];
  const obstacle = say(`wizard.obstacle.${blocked[0].obstacle}`);
  const tried = blocked.map(({ direction }) => ARROWS[direction]).join('');
  return tell(say('wizard.step.turns', { ...facts, obstacle, turns: blocked.length, turned }), {
    turn: tried + turned,
    free: facts.to,
  });
}

function captionChoice({ routes, rival }: Picture, { route }: Round, rules: Rules): Message {
  const facts = { route: nameRoute(route.code), caught: brief(route.caught) };
  if (rival?.caught !== route.caught) {
    return say('wizard.step.clear-win', { ...facts, next: brief(rival?.caught ?? 0n) });
  }
  return say('wizard.step.tie', {
    ...facts,
    count: routes.filter(({ isBest }) => isBest).length,
    rival: nameRoute(rival.code),
    order: explainTie(rules, route, rival),
  });
}

function explainFade({ freshSmell, end }: Round): Captioned {
  const gone = CELLS.filter((cell) => freshSmell[cell] > 0 && end.smell[cell] === 0).map(name);
  if (gone.length > 0) return tell(say('wizard.step.smell-gone', { cells: gone }), { fade: '' });
  return end.smell.some(Boolean)
    ? tell(say('wizard.step.fade'), { fade: '' })
    : tell(say('wizard.step.no-smell'), { smelly: '✕' });
}

export function explainStep(
  picture: Picture,
  round: Round | undefined,
  rules: Rules,
  method: string,
): Captioned {
  const { step, totals, moves, routes, shark, appeared = [] } = picture;
  if (!round) {
    const count = totals[0];
    return tell(say('wizard.step.start', { count, cell: name(shark) }), { place: `×${count}` });
  }
  const [before, after] = totals.slice(step.chapter - 1);
  const { route, moved } = round;
  const prey = [...new Set(round.prey)];
  const removed = brief(sum(prey.flatMap((cell) => moved[cell])));
  const facts = { count: brief(before), route: nameRoute(route.code), caught: removed };

  switch (step.kind) {
    case 'aim': {
      const move = mostBlocked(moves);
      return move ? explainMove(move) : tell(say('wizard.step.no-fish'), { move: '×0' });
    }
    case 'swim': {
      const groups = moves.length;
      const key = before > groups ? 'wizard.step.swim' : 'wizard.step.swim-each';
      return tell(say(key, { ...facts, groups }), { move: `×${groups}` });
    }
    case 'routes': {
      const valid = routes.filter(({ isValid }) => isValid).length;
      const counts = { cell: name(shark), valid, invalid: routes.length - valid };
      return tell(say(rules.listRoutes.reason('step'), counts), { routes: '' });
    }
    case 'catch': {
      const best = routes.filter(({ isBest }) => isBest).length;
      const key = route.caught > 0n ? 'wizard.step.catch' : 'wizard.step.catch-none';
      return tell(say(key, { caught: brief(route.caught), best }), { score: '' });
    }
    case 'choose':
      return tell(captionChoice(picture, round, rules), {
        [method === 'heap' ? 'heap-top' : 'best']: facts.route,
      });
    case 'eat': {
      if (prey.length === 0) return tell(say('wizard.step.eat-nothing', facts), { prey: '✕' });
      const cells = prey.map(name);
      return tell(say('wizard.step.eat', { ...facts, cells }), { prey: cells, remove: '' });
    }
    case 'fade':
      return explainFade(round);
    case 'appear': {
      const key = step.chapter === totals.length - 1 ? 'wizard.step.last' : 'wizard.step.appear';
      const added = countFish(appeared);
      const counts = { count: brief(added), left: brief(after - added), total: brief(after) };
      const caption =
        added < before
          ? say('wizard.step.appear-some', { ...counts, lost: brief(before - added) })
          : say(key, { ...facts, ...counts });
      return tell(caption, { appear: `+${counts.count}` });
    }
    default:
      return tell(say('wizard.step.copy', { ...facts, round: step.chapter }), {
        copy: `×${facts.count}`,
      });
  }
}

/** One line for each cell that has fish, as in `(2,3) ←4 ↘1`. */
export function printCounts(fish: Counts): string {
  return fish
    .map((counts, cell) => {
      const groups = counts.map((count, way) => (count > 0n ? ` ${ARROWS[way]}${count}` : ''));
      return groups.some(Boolean) ? `${name(cell)}${groups.join('')}\n` : '';
    })
    .join('');
}
