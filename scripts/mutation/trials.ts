import { readFileSync } from 'node:fs';
import type { Problem } from '../../src/problems/problem.ts';
import { compile, type Program } from './program.ts';

/** An input, its right answer, and the steps after which a program counts as endless. */
export interface Trial {
  text: string;
  answer: string;
  stepBudget: number;
}

export type Failure = 'wrong answer' | 'crashed' | 'out of steps';

export function readReference({ slug }: Problem): string {
  return readFileSync(new URL(`../../content/solutions/${slug}/main.js`, import.meta.url), 'utf8');
}

export function prepareTrials(problem: Problem, inputs: unknown[]): Trial[] {
  const reference = compile(readReference(problem));
  return inputs.map((input) => {
    const text = problem.print(input);
    const { answer } = problem.solve(input);
    const { output, steps } = reference(text);
    // Otherwise every mutant would count as caught.
    if (output !== answer) throw new Error(`The reference solution fails on:\n${text}`);
    return { text, answer, stepBudget: 100_000 + 100 * steps };
  });
}

export function findFailure(
  program: Program,
  trials: Trial[],
): { failure: Failure; text: string } | undefined {
  for (const { text, answer, stepBudget } of trials) {
    const { ending, output } = program(text, stepBudget);
    if (ending !== 'finished') return { failure: ending, text };
    if (output !== answer) return { failure: 'wrong answer', text };
  }
  return undefined;
}
