import ts from 'typescript';
import { listNodes, parse } from './mutants.ts';

const STANDARD_INPUT = 0;

export interface Run {
  ending: 'finished' | 'crashed' | 'out of steps';
  output: string;
  /** How many times any loop went round. */
  steps: number;
}

export type Program = (input: string, stepBudget?: number) => Run;

/** Makes every loop call `countStep` each time round, so that an endless one can be stopped. */
function countSteps(source: string): string {
  const insertions = listNodes(parse(source))
    .filter((node) => ts.isIterationStatement(node, false))
    .flatMap(({ statement }) => [
      { at: statement.getStart(), text: '{ countStep(); ' },
      { at: statement.end, text: ' }' },
    ])
    .sort((a, b) => b.at - a.at);
  return insertions.reduce(
    (code, { at, text }) => code.slice(0, at) + text + code.slice(at),
    source,
  );
}

/** Runs one of our own JavaScript solutions in this process. It is no sandbox. */
export function compile(source: string): Program {
  const main = new Function('require', 'console', 'countStep', countSteps(source));
  return (input, stepBudget = Infinity) => {
    const run: Run = { ending: 'finished', output: '', steps: 0 };
    const readFileSync = (file: unknown): string => (file === STANDARD_INPUT ? input : '');
    const log = (value: unknown): void => {
      run.output += String(value);
    };
    const countStep = (): void => {
      if (++run.steps > stepBudget) throw new Error('Out of steps.');
    };
    try {
      main(() => ({ readFileSync }), { log }, countStep);
    } catch {
      run.ending = run.steps > stepBudget ? 'out of steps' : 'crashed';
    }
    return run;
  };
}
