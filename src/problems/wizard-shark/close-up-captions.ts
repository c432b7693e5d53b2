// What each step of a close-up says, and where the programs are in it.
import { say, type Value } from '../../i18n/message.ts';
import { tell, type Captioned } from '../trace.ts';
import { brief } from './abbreviate.ts';
import { name } from './captions.ts';
import type { Run } from './frame.ts';
import type { Picture, Sweep } from './picture.ts';
import { directionsOf, explainTie, nameDirection, nameNth, nameRoute } from './route-names.ts';
import { sum, type ScoredRoute } from './tank.ts';

const nameTry = ({ code }: ScoredRoute): Value => (code ? nameRoute(code) : say('wizard.no-step'));

/** The rule that scored the route and the rule that judged it each give their own reason. */
function explainScore(
  { fish, shark, heap }: Picture,
  { route, best: after, stack }: Sweep,
  best: ScoredRoute | undefined,
  { rules, method }: Run,
): Captioned {
  const [caught, most] = [brief(route.caught), brief(best?.caught ?? -1n)];
  const facts = { route: nameTry(route), caught };
  const verdict = rules.pickRoute.reason(route, best);
  if (heap) {
    const top = nameTry(heap[0]);
    return tell(say(verdict, { ...facts, top }), { 'heap-push': facts.route });
  }

  const isKept = after === route;
  const order = best && (isKept ? explainTie(rules, route, best) : explainTie(rules, best, route));
  const rival = best && order && { best: nameTry(best), most, order };
  const caption = say('wizard.try.scored', {
    ...facts,
    ...rival,
    score: say(rules.countCatch.reason(route, fish.map(sum), shark), facts),
    verdict: say(verdict, { ...facts, ...rival }),
  });
  const sign = method === 'or-equal' ? '>=' : '>';
  const [compares, keeps] = stack
    ? [sign === '>' ? 'leaf' : method, 'leaf-keep']
    : ['better', 'keep'];
  return tell(caption, {
    [compares]: `${caught} ${sign} ${most} ${isKept ? '✓' : '✕'}`,
    ...(isKept && { [keeps]: `${route.code}` }),
  });
}

export function explainSweep(
  picture: Picture,
  sweep: Sweep,
  before: Sweep | undefined,
  run: Run,
): Captioned {
  const { fish, shark } = picture;
  const { event, route, stack = [], left = [] } = sweep;
  if (event === 'score') return explainScore(picture, sweep, before?.best, run);
  if (event === 'root') {
    return tell(say('wizard.try.root', { cell: name(shark) }), {
      'no-best': '',
      root: name(shark),
    });
  }
  const directions = directionsOf(route.code);
  const way = nameDirection(directions[directions.length - 1]);
  const at = route.cells.at(-1) ?? shark;
  const facts = {
    way,
    step: nameNth(directions.length),
    cell: name(at),
    caught: brief(route.caught),
  };
  if (event === 'cut') {
    const lost = 4 ** (3 - directions.length);
    const key = lost > 1 ? 'wizard.try.cut' : 'wizard.try.cut-one';
    return tell(say(key, { ...facts, lost }), { cut: say('wizard.outside') }, { branch: way });
  }

  const took = route.caught - stack[directions.length - 1].caught;
  const all = { ...facts, took: brief(took) };
  if (event === 'enter') {
    const isEmptied = sum(fish[at]) > 0n;
    const found = took > 0n ? 'take' : isEmptied ? 'emptied' : 'water';
    const lit = { take: all.took, empty: facts.cell, enter: facts.caught };
    return tell(say(`wizard.try.${found}`, all), lit, { branch: way });
  }
  const fate = took === 0n ? 'back' : left[at] > 0n ? 'restore' : 'no-restore';
  const mark = run.method === 'no-restore' ? run.method : 'restore';
  return tell(say(`wizard.try.${fate}`, all), { [mark]: `${facts.cell}: ${brief(left[at])}` });
}
