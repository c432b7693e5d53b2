import { stripVTControlCharacters } from 'node:util';
import { check, type Progress } from '../checker/check.ts';
import { describeFinding, type Finding } from '../checker/findings.ts';
import type { Parting } from '../checker/follow/follower.ts';
import { findLine, hasLogicFault, linkToWatch, type Verdict } from '../checker/verdict.ts';
import type { Suspect } from '../checker/graders/grader.ts';
import type { MessageKey } from '../i18n/keys.ts';
import { findJudge } from '../judges/registry.ts';
import type { Problem } from '../problems/problem.ts';
import { printMoment } from '../problems/trace.ts';
import { createProcessRunner } from './process-runner.ts';
import { findSource } from './source.ts';
import { translate } from './translate.ts';

const PROGRAM_FAILED = 1;
const SERVE_ADVICE =
  'The links need the site to be running here (`npm start` or `shark-school serve`). Or give its address as --site.';
const PRINT_ADVICE =
  'To find where it first goes wrong, print a line "SHARK <row> <column>" after each meal or round, and check again.';

export interface CheckOptions {
  json?: boolean;
  judge: string;
  source?: string;
  /** In seconds. */
  timeLimit: number;
  /** Where the site is served, ending in a slash. */
  site: string;
}

/** Rewrites one line on a terminal. In a log, it writes a line for each phase and every 50 cases. */
function createProgressPrinter(): (progress: Progress) => void {
  let lastPhase = '';
  return ({ phase, done, total }) => {
    const line = translate(`check.phase.${phase}`, { done, total });
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
    else if (phase !== lastPhase || (done % 50 === 0 && phase === 'testing')) console.error(line);
    lastPhase = phase;
  };
}

const sayParting = ({ sentences }: Parting): string =>
  sentences.map((one) => translate(one)).join(' ');

const sayFinding = (finding: Finding): string => translate(describeFinding(finding));

/** Some sentences name their own line. */
const sayWithLine = (finding: Finding): string =>
  sayFinding(finding) +
  (finding.line && finding.type !== 'stray'
    ? ` (${translate('check.line', { line: finding.line })})`
    : '');

const quote = ({ misses }: Pick<Suspect, 'misses'>): string[] =>
  misses ? [`${translate('twist.missed')} “${translate(`sentence.${misses}`)}”`] : [];

function describe(problem: Problem, verdict: Verdict, pages: string, link?: string): string {
  const { headline, shown, detail, diagnosis: { mistakes = [], clues = [] } = {} } = verdict;
  const section = (title: MessageKey, text = ''): string[] =>
    text.trim() ? [`${translate(title)}:\n${stripVTControlCharacters(text.trim())}`] : [];
  const withLessons = (text: string, lessons: string[] = []): string =>
    [
      text,
      ...lessons
        .filter((id) => problem.lessonIds.includes(id))
        .map((id) => `${translate('check.lesson')}: ${pages}${id}/`),
    ].join('\n');
  const opening = [headline, ...verdict.notes].map((one) =>
    withLessons(sayWithLine(one), one.lessons),
  );
  if (verdict.fits) opening.push(`Check it again with --judge ${verdict.fits}.`);
  if (!shown) return opening.join('\n\n');

  const named = mistakes.map(({ id, rule, variant, misses }) => {
    const lines = [
      `${translate(`mistake.${id}`)} (${id})`,
      ...(variant?.description ? [translate(variant.description)] : []),
      ...(misses ? quote({ misses }) : [`${translate('check.fix')}: ${pages}mistakes/#${id}`]),
    ];
    return withLessons(lines.join('\n'), [rule]);
  });
  const { parting, hasOddLines } = verdict.following ?? {};
  const diagnosis = [
    translate((['check.unknown', 'check.matches', 'check.matches-both'] as const)[named.length]),
    ...named,
    ...(clues.length > 0 ? [translate('check.clues')] : []),
    ...clues.map((clue) =>
      withLessons([translate(clue.message), ...quote(clue)].join('\n'), clue.lessons),
    ),
    ...(parting ? [withLessons(sayParting(parting), parting.lessons)] : []),
    ...(hasOddLines ? [translate('print-line.odd')] : []),
    ...(parting || named.length > 0 ? [] : [PRINT_ADVICE]),
  ];
  return [
    ...opening,
    ...section('player.input', shown.input),
    ...section('check.expected', shown.expected),
    ...section('check.actual', shown.stdout),
    ...section('check.stderr', detail),
    ...(hasLogicFault(verdict) ? diagnosis : []),
    `${translate('check.watch')}: ${link}`,
    ...(pages.startsWith('http://127.0.0.1') ? [SERVE_ADVICE] : []),
  ].join('\n\n');
}

/** The fields are listed in `docs/command-line.md`. */
function listFields(verdict: Verdict, link?: string): object {
  const { shown, passed, following: { parting, partsAt } = {} } = verdict;
  const { mistakes = [], clues = [] } = verdict.diagnosis ?? {};
  return {
    verdict: verdict.kind,
    input: shown?.input ?? null,
    expected: shown?.expected ?? null,
    actual: shown?.stdout ?? null,
    mistakes: mistakes.map(({ id }) => id),
    missed: mistakes.flatMap(({ misses }) => (misses ? [translate(`sentence.${misses}`)] : [])),
    passed,
    fits: verdict.fits ?? null,
    stderr: verdict.detail ?? null,
    message: sayFinding(verdict.headline),
    link: link ?? null,
    variants: Object.fromEntries(
      mistakes.flatMap(({ id, variant }) => (variant ? [[id, variant.id]] : [])),
    ),
    clues: clues.map(({ message, mistake, trait }) => ({
      message: translate(message),
      mistake,
      trait,
    })),
    notes: verdict.notes.map(sayWithLine),
    line: findLine(verdict) ?? null,
    partsAt: partsAt ? printMoment(partsAt) : null,
    parting: parting ? sayParting(parting) : null,
  };
}

export async function checkCommand(
  problem: Problem,
  command: string[],
  options: CheckOptions,
): Promise<void> {
  const verdict = await check({
    problem,
    judge: findJudge(options.judge),
    source: await findSource(command, options.source),
    run: createProcessRunner(command),
    clock: () => performance.now(),
    timeLimit: options.timeLimit * 1000,
    onProgress: createProgressPrinter(),
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');

  const pages = `${options.site}en/${problem.slug}/`;
  const link = verdict.shown && `${options.site}en/${linkToWatch(problem, verdict)}`;
  console.log(
    options.json
      ? JSON.stringify(listFields(verdict, link))
      : describe(problem, verdict, pages, link),
  );
  if (verdict.kind !== 'passed') process.exitCode = PROGRAM_FAILED;
}
