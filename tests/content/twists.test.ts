import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { graderFor } from '../../src/checker/graders/index.ts';
import { readChanged } from '../../src/course/solutions.ts';
import { TWISTS } from '../../src/problems/twists.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';
import { findLanguageOf } from '../../src/runtimes/uses.ts';
import { buildProgram, requireTools, runAll } from '../support/programs.ts';
import { runInOnePython } from '../support/python-runner.ts';
import { isExhaustive, sample } from '../support/scope.ts';

/** Model-written from one language's statement alone, as `<twist>.<language>.<extension>`. */
const SAT = 'tests/programs/twists';

describe.each(TWISTS)('$twist.id', (problem) => {
  const { slug, twist } = problem;
  const ours = CODE_LANGUAGES.map((code) => ({
    name: `our solution in ${code.id}`,
    language: code.id,
    source: readChanged(slug, code, twist.id),
  }));
  const sat = readdirSync(SAT)
    .filter((name) => name.startsWith(twist.id) && (isExhaustive || name.endsWith('.ko.py')))
    .map((name) => ({
      name,
      language: findLanguageOf(name),
      source: readFileSync(`${SAT}/${name}`, 'utf8'),
    }));

  test.for([...ours, ...sat])('$name passes the suite', async ({ language, source }, { skip }) => {
    requireTools(language, skip);
    const cases = sample(graderFor(problem).suite(), 8);
    const inputs = cases.map(problem.print);
    const outputs = await (language === 'python'
      ? runInOnePython(source, inputs)
      : runAll(await buildProgram(language, source), inputs));
    expect(outputs.map((output) => output.trim())).toEqual(
      cases.map((input) => problem.solve(input).answer),
    );
  });
});
