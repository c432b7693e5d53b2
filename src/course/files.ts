import { readFileSync } from 'node:fs';
import { readStored } from '../checker/cases/assemble.ts';
import { getProblem } from '../problems/registry.ts';
import type { Twist } from '../problems/twist.ts';

/** Reads a project file at build time. A missing one fails the build. */
export function readProjectFile(path: string): string {
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
}

/** A file in `content/examples/<slug>/` or, for `mistakes/<id>`, that mistake's counterexample. */
export function readExample(slug: string, name: string): string {
  const problem = getProblem(slug);
  const mistake = problem.mistakes.find(({ id }) => name === `mistakes/${id}`);
  if (mistake) return problem.print(readStored(problem, mistake.counterexample));
  return readProjectFile(`content/examples/${slug}/${name}.txt`);
}

/** The examples in a twist's statement. The first is worked on a figure. */
export const listSamples = ({ id }: Twist): string[] => [`twists/${id}`, `twists/${id}-second`];
