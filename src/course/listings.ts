import type { Language } from '../i18n/keys.ts';
import type { Judge } from '../judges/judge.ts';
import type { Problem } from '../problems/problem.ts';
import type { CodeLanguage } from '../runtimes/definition.ts';
import { CODE_LANGUAGES } from '../runtimes/languages.ts';
import { COMMENTS, translateComment } from './comments.ts';
import { readDiff } from './diffs.ts';
import { cutRegion, outdent, type SourceLine } from './regions.ts';
import { readChanged, readMethodNames, readProgram, readSolver } from './solutions.ts';

export interface ListedLine {
  text: string;
  marks?: string[];
  /** In a listing of several methods, those that have this line. */
  methods?: string[];
  /** In a fix, as in `DiffLine`. */
  change?: string;
}

/** One tab of code, with its comments in the page's language. */
export interface Listing {
  /** What is stored as the reader's choice of tab. */
  id: string;
  /** Shiki's name for its language. */
  grammar: string;
  label: string;
  lines: ListedLine[];
}

type Tab = Pick<CodeLanguage, 'id' | 'grammar' | 'label' | 'commentMark'>;

const SOLVER: Tab = { id: 'ts', grammar: 'ts', label: 'TypeScript', commentMark: '//' };

function toListing(tab: Tab, lines: ListedLine[], language: Language): Listing {
  const { id, grammar, label, commentMark } = tab;
  const dictionaries = tab === SOLVER ? COMMENTS.solver : COMMENTS.solutions;
  const translated = lines.map((line) => ({
    ...line,
    text: translateComment(line.text, commentMark, dictionaries, language),
  }));
  return { id, grammar, label, lines: translated };
}

/** The plain program in each language that the judge has. */
export function listPrograms({ slug }: Problem, judge: Judge, language: Language): Listing[] {
  return CODE_LANGUAGES.filter(({ id }) => judge.languages[id]).map((code) => {
    const lines = readChanged(slug, code, judge.id).trimEnd().split('\n');
    return toListing(
      code,
      lines.map((text) => ({ text })),
      language,
    );
  });
}

/** Each program with the lines of all these methods. */
export function listMethods({ slug }: Problem, methods: string[], language: Language): Listing[] {
  return CODE_LANGUAGES.map((code) => toListing(code, readProgram(slug, code, methods), language));
}

function findRegion(
  slug: string,
  code: CodeLanguage,
  region: string,
  method?: string,
): SourceLine[] {
  for (const tried of method ? [method] : readMethodNames(slug, code)) {
    const lines = cutRegion(readProgram(slug, code, [tried]), region);
    if (lines.length > 0) return lines;
  }
  throw new Error(`The ${code.label} for ${slug} has no region "${region}"`);
}

/** A region in each program, and last in the solver, which may lack one that is not a rule's. */
export function listRegion(
  { slug, ruleIds }: Problem,
  region: string,
  language: Language,
  method?: string,
): Listing[] {
  const programs = CODE_LANGUAGES.map((code) =>
    toListing(code, findRegion(slug, code, region, method), language),
  );
  const solver = cutRegion(readSolver(slug), region);
  if (solver.length > 0) return [...programs, toListing(SOLVER, solver, language)];
  if (ruleIds.includes(region)) throw new Error(`The solver for ${slug} has no region "${region}"`);
  return programs;
}

const listDiff = (path: string, language: Language): Listing[] =>
  CODE_LANGUAGES.map((code) =>
    toListing(code, outdent(readDiff(path, code.id).lines), language),
  ).filter(({ lines }) => lines.length > 0);

/** A mistake and its fix in each language. */
export const listFix = ({ slug }: Problem, id: string, language: Language): Listing[] =>
  listDiff(`mistakes/${slug}/${id}`, language);

export const listChange = ({ slug }: Problem, id: string, language: Language): Listing[] =>
  listDiff(`changes/${slug}/${id}`, language);
