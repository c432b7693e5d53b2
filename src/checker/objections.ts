// What a judge would mind in a program, whatever its answers.
import { say, type Message, type Values } from '../i18n/message.ts';
import type { KeysUnder } from '../i18n/keys.ts';
import { nameJudge } from '../judges/registry.ts';
import type { Finding } from './findings.ts';
import { readText } from './output.ts';
import { hasPrintLines, type Setup, type Trial } from './trial.ts';
import type { Use } from './uses.ts';

const MOST_SHOWN = 6;

type Reason = KeysUnder<'objection.'>;

const object = (reason: Reason, values: Values, line?: number): Finding => ({
  type: 'objection',
  message: say(`objection.${reason}`, values),
  line,
});

const advise = (message: Message, line: number): Finding => ({ type: 'advice', message, line });

/** The line of the string that holds these words, if just one line has such a string. */
function findLineWith({ source }: Setup, words = ''): number | undefined {
  const holders = source?.uses.filter(({ kind, name }) => kind === 'text' && name.includes(words));
  const [line, another] = new Set(holders?.map((use) => use.line));
  return words && !another ? line : undefined;
}

function reviewRuns(setup: Setup, trials: Trial[]): Finding[] {
  const judge = nameJudge(setup.judge);
  const outcomes = trials.map(({ outcome }) => outcome);
  const files = (['read', 'wrote'] as const).flatMap((way) => {
    const name = outcomes.find((outcome) => outcome[way])?.[way]?.replace(/.*[/\\]/, '');
    return name ? [object(way, { name, judge }, findLineWith(setup, name))] : [];
  });
  const untidy = trials.find(({ isUntidy, outcome }) => isUntidy && outcome.ending === 'finished');
  const text = readText(untidy?.outcome.stdout ?? '');
  const isJustAnswers = /^(\s*(#\s*\d+[\s:]+)?\d+\s*)$|^(#.*\n?)+$/.test(text);
  const form = setup.judge.label ? 'numbered' : 'unnumbered';
  const label = /\p{L}+/u.exec(text)?.[0];
  return [
    ...files,
    ...(untidy
      ? [object(isJustAnswers ? form : 'prints', { judge }, findLineWith(setup, label))]
      : []),
    ...(trials.some(hasPrintLines)
      ? [object('print-lines', {}, findLineWith(setup, 'SHARK'))]
      : []),
  ];
}

function reviewSource({ judge: rules, source }: Setup): Finding[] {
  if (!source) return [];
  const judge = nameJudge(rules);
  const { id, label, series } = source.language;
  const versions = rules.languages[id];
  if (!versions) return [object('language', { judge, language: label })];
  const { has, offers = [], lacks = Infinity } = versions;
  const newest = Math.max(...source.uses.map((use) => (use.kind === 'newer' ? use.since : 0)));

  function review(use: Use): Finding | false | undefined {
    const { line, name } = use;
    const values = { judge, name, wanted: rules.javaClass };
    if (use.kind === 'package') return object('package', values, line);
    if (use.kind === 'class') return name !== rules.javaClass && object('class', values, line);
    if (use.kind === 'library') return rules.bans?.includes(name) && object('banned', values, line);
    if (use.kind === 'doubt')
      return advise(say(`doubt.${use.doubt}`, { name, header: use.header ?? '' }), line);
    if (use.kind !== 'newer' || use.since <= has) return false;
    const needs = { ...values, version: series + use.since };
    if (use.since >= lacks) return object('newer', needs, line);
    // One note is enough, on what needs the most.
    if (use !== source?.uses.find((one) => one.kind === 'newer' && one.since === newest))
      return false;
    const offer = offers.find((version) => version >= newest);
    const key = offer ? 'finding.submit-as' : 'finding.may-lack';
    return advise(say(key, { ...needs, offer: series + offer }), line);
  }

  const firsts = source.uses.filter(
    (use, index, all) =>
      all.findIndex((one) => one.kind === use.kind && one.name === use.name) === index,
  );
  return firsts.flatMap((use) => review(use) || []);
}

/** Objections, which are sure, and then notes. */
export function review(setup: Setup, trials: Trial[]): Finding[] {
  if (setup.isExercise)
    return trials.some(({ isUntidy }) => isUntidy) ? [{ type: 'needless-prints' }] : [];
  const rank = ({ type }: Finding): number => (type === 'objection' ? 0 : 1);
  return [...reviewRuns(setup, trials), ...reviewSource(setup)]
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SHOWN);
}

/** A program that looks for a file, and does as well without, has not needed it. */
export async function forgiveSpareFile({ run, timeLimit }: Setup, trials: Trial[]): Promise<void> {
  const readers = trials.filter(({ outcome }) => outcome.read && outcome.ending === 'finished');
  const [{ text, outcome } = {}] = readers.sort((a, b) => b.expected.length - a.expected.length);
  if (!text) return;
  const { ending, stdout } = await run(text, timeLimit, { hasNoFiles: true });
  if (ending !== 'finished' || stdout !== outcome?.stdout) return;
  for (const trial of trials) delete trial.outcome.read;
}
