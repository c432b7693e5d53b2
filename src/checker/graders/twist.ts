import memoizeOne from 'memoize-one';
import { arrange, readStored } from '../cases/assemble.ts';
import type { Problem } from '../../problems/problem.ts';
import type { Grader, Suspect } from './grader.ts';

/** Leaves out what holds only for the rules that a twist changes, and adds the twist's own. */
export function fitToTwist(grader: Grader, problem: Problem): Grader {
  if (!problem.twist) return grader;
  const { changes, counterexample, halfMade, cases = [] } = problem.twist;
  const ownCases = [counterexample, ...cases].map((line) => readStored(problem, line));
  return {
    ...grader,
    // Under other rules, a game may outgrow the limits.
    suite: memoizeOne(() =>
      arrange(problem, [...grader.suite(), ...ownCases]).filter(
        (input) => problem.solve(input).notices.length === 0,
      ),
    ),
    variants: [
      ...Object.entries(halfMade).map(([id, half]): Suspect => ({
        ...half,
        id: 'half-made',
        rule: changes[0],
        variant: { id },
      })),
      ...grader.variants.filter(({ id }) => problem.mistakes.some((one) => one.id === id)),
    ],
    traits: Object.fromEntries(
      Object.entries(grader.traits).filter(([, lesson]) => !changes.includes(lesson)),
    ),
  };
}
