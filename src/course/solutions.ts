import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { MAIN_METHOD } from '../problems/trace.ts';
import type { CodeLanguage } from '../runtimes/definition.ts';
import { applyDiff, readDiff } from './diffs.ts';
import { readProjectFile } from './files.ts';
import {
  applyMethods,
  readRegions,
  readReplacements,
  type MethodLine,
  type Replacement,
  type SourceLine,
} from './regions.ts';

function readMethodsFile(slug: string, { fileName }: CodeLanguage): Replacement[] {
  return readReplacements(readProjectFile(`content/solutions/${slug}/methods${extname(fileName)}`));
}

/** `main`, then the others in the order of their file. */
export function readMethodNames(slug: string, code: CodeLanguage): string[] {
  return [MAIN_METHOD, ...new Set(readMethodsFile(slug, code).flatMap(({ methods }) => methods))];
}

/** A contest solution, with the lines of all these methods. One method gives a program that runs. */
export function readProgram(slug: string, code: CodeLanguage, methods: string[]): MethodLine[] {
  const known = readMethodNames(slug, code);
  const unknown = methods.find((method) => !known.includes(method));
  if (unknown) throw new Error(`The ${code.label} for ${slug} has no method "${unknown}"`);
  const program = readRegions(readProjectFile(`content/solutions/${slug}/${code.fileName}`));
  return applyMethods(program, readMethodsFile(slug, code), methods);
}

/** The plain program, with its change for a judge's form if it needs one. */
export function readChanged(slug: string, code: CodeLanguage, id: string): string {
  const program = readProgram(slug, code, [MAIN_METHOD])
    .map(({ text }) => `${text}\n`)
    .join('');
  const path = `changes/${slug}/${id}`;
  return existsSync(`content/${path}.diff`)
    ? applyDiff(program, readDiff(path, code.id).lines)
    : program;
}

/** The site's own TypeScript. */
export function readSolver(slug: string): SourceLine[] {
  return readRegions(
    ['rules', 'simulate', 'techniques']
      .map((file) => readProjectFile(`src/problems/${slug}/${file}.ts`))
      .join('\n'),
  );
}
