import { describe, expect, onTestFinished, test } from 'vitest';
import { graderFor } from '../../src/checker/graders/index.ts';
import { embed, renumber } from '../../src/checker/scaffold.ts';
import { createAttempt, isCutOff, isRight } from '../../src/checker/trial.ts';
import { createProcessRunner } from '../../src/cli/process-runner.ts';
import { makeWorkbook } from '../../src/course/exercises.ts';
import { readExample, readProjectFile } from '../../src/course/files.ts';
import { findStepFor, idOf, pathOf, rulesOf } from '../../src/course/steps.ts';
import { assemble, makeScaffold, readAnswer } from '../../src/course/workbook.ts';
import { getTemplates, LANGUAGES } from '../../src/i18n/catalog.ts';
import { boj } from '../../src/judges/boj.ts';
import { findMistake } from '../../src/problems/mistake.ts';
import { NEVER_ENDS } from '../../src/problems/problem.ts';
import { PROBLEMS } from '../../src/problems/registry.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';
import { mustRead } from '../support/cases.ts';
import { faultyProgram } from '../support/mistakes.ts';
import { readMethod, requireTools } from '../support/programs.ts';
import { isExhaustive, sample } from '../support/scope.ts';
import { buildAll } from '../support/variants.ts';

process.setMaxListeners(0);
/** For a program that is expected to fail, perhaps by never ending. */
const ENDLESS = 2000;
const words = (source) => source.trim().split(/\s+/);

describe.each(PROBLEMS)('$slug', (problem) => {
  const { slug } = problem;
  const ids = pathOf(problem).steps.map(idOf);

  test('every lesson but that on a judge’s form has a step, and every step a task and hints', () => {
    expect(problem.lessonIds.filter((lesson) => !findStepFor(problem, lesson))).toEqual(['cases']);
    for (const language of LANGUAGES) {
      const page = readProjectFile(`content/${language}/${slug}/write.mdx`);
      expect([...page.matchAll(/<Task id="(\w+)"/g)].map(([, id]) => id)).toEqual([
        ...ids,
        'program',
        'exam',
        // The checklist, under the editor.
        'exam',
      ]);
      expect(ids.filter((id) => !(`hint.${slug}.${id}.2` in getTemplates(language)))).toEqual([]);
    }
  });

  describe.each(CODE_LANGUAGES)('in $label', (code) => {
    const runs = test.runIf(
      isExhaustive || ['baby-shark cpp', 'wizard-shark python'].includes(`${slug} ${code.id}`),
    );
    const book = makeWorkbook(problem, code, 'en');
    const solution = readMethod(slug, code.id, 'main');
    const readInput = (name) => mustRead(problem, readExample(slug, name));
    const inScaffold = (id, own) => embed(makeScaffold(book, book.exercises[id]), own);
    async function buildAttempts(sources, skip) {
      requireTools(code.id, skip);
      return (await buildAll(code.id, sources)).map((command) =>
        createAttempt({
          problem,
          judge: boj,
          run: createProcessRunner(command),
          clock: () => 0,
          timeLimit: 60_000,
        }),
      );
    }

    // The solution itself is held to every case in solutions.test.ts.
    test('the answers, singly or together, make the solution', () => {
      const answers = ids.map((id) => [id, readAnswer(book, book.exercises[id])]);
      expect(assemble(book, Object.fromEntries(answers))).toBe(solution);
      for (const [id, answer] of answers.filter(
        ([id]) => !book.exercises[id].swap && !book.exercises[id].lines,
      ))
        expect(words(embed(makeScaffold(book, book.exercises[id]), answer))).toEqual(
          words(solution),
        );
    });

    runs('each stub builds, and fails where the answer passes', async ({ skip }) => {
      const tried = sample(ids, 6);
      const sources = tried.flatMap((id) =>
        [book.exercises[id].stub, readAnswer(book, book.exercises[id])].map((own) =>
          inScaffold(id, own),
        ),
      );
      const attempts = await buildAttempts(sources, skip);
      for (const id of tried) {
        const [stub, answer] = attempts.splice(0, 2);
        let trial;
        for (const input of [readInput('overview'), ...graderFor(problem).suite()])
          if ((trial = await stub(input, ENDLESS)).failure) break;
        expect(trial.failure, id).toBeDefined();
        expect(trial.outcome.stderr).not.toMatch(/SyntaxError|IndentationError/);
        expect(isRight(await answer(trial.input)), id).toBe(true);
      }
    });

    const fitting = problem.mistakes.flatMap(({ id: mistake, rule }) => {
      const faulty = faultyProgram(slug, mistake, code.id).slice(1);
      return ids.flatMap((id) => {
        const { before, after } = makeScaffold(book, book.exercises[id]);
        const [head, tail] = [`${before.join('\n')}\n`, `\n${after.join('\n')}\n`];
        const fits = faulty.startsWith(head) && faulty.endsWith(tail);
        return fits ? [{ mistake, rule, id, own: faulty.slice(head.length, -tail.length) }] : [];
      });
    });

    test('at least half of the known mistakes fit within one step, which may name them', () => {
      const stepOf = (id) => pathOf(problem).steps.find((step) => idOf(step) === id);
      expect(fitting.filter(({ rule, id }) => !rulesOf(stepOf(id)).includes(rule))).toEqual([]);
      expect(fitting.length).toBeGreaterThanOrEqual(problem.mistakes.length / 2);
    });

    runs('such a mistake gives its own wrong answer there', async ({ skip }) => {
      const tried = sample(fitting, 5);
      const sources = tried.map(({ id, own }) => inScaffold(id, own));
      for (const [index, attempt] of (await buildAttempts(sources, skip)).entries()) {
        const { mistake } = tried[index];
        const input = readInput(`mistakes/${mistake}`);
        const { answer } = problem.solve(input, findMistake(problem, mistake).replaces);
        const trial = await attempt(input, answer === NEVER_ENDS ? ENDLESS : undefined);
        expect(isCutOff(trial) ? NEVER_ENDS : trial.answer, mistake).toBe(answer);
      }
    });

    test.runIf(book.exercises.copy?.swap)('a copy that is no copy fails', async ({ skip }) => {
      const alias = book.exercises.copy.stub.replace(/pass$|(return null;)?\n}$/, (end) =>
        end === 'pass' ? 'return fish' : '\nreturn fish; }',
      );
      const [attempt] = await buildAttempts([inScaffold('copy', alias)], skip);
      expect((await attempt(readInput('overview'))).failure).toBe('wrong-answer');
    });
  });

  test('a step whose mark is in no solution fails the build', () => {
    const { steps } = pathOf(problem);
    steps.push({ lessons: ['whale'] });
    onTestFinished(() => void steps.pop());
    expect(() => makeWorkbook(problem, CODE_LANGUAGES[0], 'en')).toThrow('has no @write-whale');
  });
});

test.each([
  ['  File "main.py", line 12, in eat', '  File "main.py", line 2, in eat'],
  ['  File "main.py", line 13, in hunt', '  (given code), in hunt'],
  [
    'expected an indented block after function definition on line 11',
    'expected an indented block after function definition on line 1',
  ],
  ['main.cpp:11:5: error: x\n   11 | y\n    3 | z', 'main.cpp:1:5: error: x\n    1 | y\n      | z'],
  [
    '\tat Main.eat(Main.java:12)\n\tat Main.hunt(Main.java:3)',
    '\tat Main.eat(Main.java:2)\n\tat Main.hunt((given code))',
  ],
])('%j is given in the lines that the reader sees', (text, seen) => {
  expect(renumber({ before: Array(10).fill(''), after: [] }, 'one\ntwo\n', text)).toBe(seen);
});
