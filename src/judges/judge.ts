import type { Message } from '../i18n/message.ts';
import type { Problem } from '../problems/problem.ts';
import type { Row } from '../problems/reading/tokens.ts';

/** A language's versions, by their numbers: 17 for C++17, and 7 for Python 3.7. */
export interface Versions {
  /** The newest that a program can count on. */
  has: number;
  /** Newer ones, which the reader must pick when they submit. */
  offers?: number[];
  /** The oldest that it surely lacks. Between the two we are unsure, and give only a note. */
  lacks?: number;
}

/** How a judge takes a program. The facts are second-hand, and date from December 2026. */
export interface Judge {
  /** Readers' storage holds it, so it never changes. */
  id: 'boj' | 'codetree' | 'swea';
  /** The input of one run. */
  write(problem: Problem, cases: unknown[]): string;
  /** Each case's rows, in the problem's own form. Nothing, if the rows have another shape. */
  split(problem: Problem, rows: Row[]): Row[][] | undefined;
  /** What goes before each answer, on a judge that has many cases in a run. They count from 1. */
  label?(number: number): string;
  /** Why it would never give this input, though the contest might. */
  ruleOut?(problem: Problem, input: unknown): Message | undefined;
  /** By code language. */
  languages: Partial<Record<string, Versions>>;
  javaClass: string;
  /** Python's modules and functions that it refuses. */
  bans?: string[];
}

/** What a right program prints. */
export const printAnswers = ({ label }: Judge, answers: string[]): string =>
  answers.map((answer, index) => (label?.(index + 1) ?? '') + answer).join('\n');
