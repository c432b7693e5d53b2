import type { Problem } from '../../problems/problem.ts';
import type { Cases } from '../cases.ts';
import { shrinkBoard } from './baby-shark/shrink.ts';
import { boardSuite } from './baby-shark/suite.ts';
import { shrinkGame } from './wizard-shark/shrink.ts';
import { gameSuite } from './wizard-shark/suite.ts';

const CASES: Record<string, Cases> = {
  'baby-shark': { suite: boardSuite, shrink: shrinkBoard },
  'wizard-shark': { suite: gameSuite, shrink: shrinkGame },
};

export function casesFor(problem: Problem): Cases {
  return CASES[problem.slug];
}
