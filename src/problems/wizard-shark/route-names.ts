import { say, type Message } from '../../i18n/message.ts';
import { nameCell } from '../grid.ts';
import { DIGIT_DIRECTIONS, type Rules } from './rules.ts';
import { ARROWS, DIRECTIONS, SIDE, type Direction, type Route } from './tank.ts';

/** The way that each step goes. A code of fewer digits is the start of a route. */
export function directionsOf(code: number): Direction[] {
  return [...`${code || ''}`].map((digit) => DIGIT_DIRECTIONS[Number(digit) - 1]);
}

export function arrowsOf(code: number): string[] {
  return directionsOf(code).map((direction) => ARROWS[direction]);
}

/** Arrows and digits together, as in `←→→ 244`, with a space that never breaks. */
export function nameRoute(code: number): string {
  return `${arrowsOf(code).join('')}\u00a0${code}`;
}

export function nameDirection(direction: Direction): Message {
  return say(`wizard.direction.${DIRECTIONS[direction]}`);
}

/** The first step, from 0, at which two routes differ. */
export function firstDifference(a: number, b: number): number {
  return [...`${a}`].findIndex((digit, place) => digit !== `${b}`[place]);
}

/** "First", "second" and so on. */
export const nameNth = (step: number): Message => say(`wizard.nth.${step as 1 | 2 | 3 | 4}`);

/** Why `earlier` comes before `later`, in words. */
export function explainOrder(earlier: number, later: number): Message {
  const place = firstDifference(earlier, later);
  const [first, second] = [earlier, later].map((code) => `${code}`[place]);
  return say('wizard.order', { place: nameNth(place + 1), first, second });
}

/** Why these rules take `winner` and not `loser`, which catches as many. */
export function explainTie(rules: Rules, winner: Route, loser: Route): Message {
  const order = explainOrder(winner.code, loser.code);
  const key = rules.explainTie(winner, loser);
  if (key === order.key) return order;
  const [end, other] = [winner, loser].map(({ cells }) => nameCell(cells[cells.length - 1], SIDE));
  return say(key, { end, other });
}
