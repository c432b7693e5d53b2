// Pasted input, in any judge's form.
import { say } from '../i18n/message.ts';
import type { Problem, Reading } from '../problems/problem.ts';
import { attemptReading } from '../problems/reading/refusal.ts';
import { isStream, readRows } from '../problems/reading/rows.ts';
import type { Judge } from './judge.ts';
import { JUDGES, nameJudge } from './registry.ts';

/** Line breaks tell the forms apart. Without them, the `chosen` judge's form comes first. */
function readCases(problem: Problem, text: string, chosen: Judge): Reading<unknown[]> {
  const found = attemptReading(() => readRows(text));
  if (!found.ok) return found;
  const rows = found.input;
  // Baekjoon's reader takes any shape, so another's refusal would say more.
  const order = isStream(rows) ? [chosen, ...JUDGES] : JUDGES.toReversed();
  const readings = [...new Set(order)].flatMap((judge) => {
    const cases = judge.split(problem, rows);
    if (!cases) return [];
    const reading = attemptReading((notices) => cases.map((one) => problem.readRows(one, notices)));
    return [{ judge, reading }];
  });
  const [first, second] = readings.filter(({ reading }) => reading.ok);
  const { judge, reading } = first ?? readings[0];
  if (!reading.ok) return reading;
  if (second) reading.notices.push(say('judge.read-as-chosen', { judge: nameJudge(judge) }));
  else if (judge !== chosen && judge.id !== 'boj')
    reading.notices.push(say(`judge.read.${judge.id}`));
  return reading;
}

const refuseMany = ({ length }: unknown[]): Reading<never> => ({
  ok: false,
  cause: say('judge.many-cases', { cases: length }),
});

/** The cases of one run on this judge. */
export function readRun(problem: Problem, text: string, judge: Judge): Reading<unknown[]> {
  const reading = readCases(problem, text, judge);
  return reading.ok && reading.input.length > 1 && !judge.label
    ? refuseMany(reading.input)
    : reading;
}

/** For a place that shows one case at a time. */
export function readOneCase(problem: Problem, text: string, judge: Judge): Reading<unknown> {
  const reading = readCases(problem, text, judge);
  if (!reading.ok) return reading;
  return reading.input.length > 1
    ? refuseMany(reading.input)
    : { ...reading, input: reading.input[0] };
}
