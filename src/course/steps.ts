// The exercises of each problem. Names are Python's; the other languages spell them in camel case.
import type { KeysUnder, MessageKey } from '../i18n/keys.ts';
import type { Problem } from '../problems/problem.ts';

/** The reader writes the functions that are marked `@write-<its id>`, which must be side by side. */
export interface Step {
  /** Its lessons. The first is its id, and its name. */
  lessons: string[];
  /** For a step that is no one lesson's. */
  own?: { id: string; label: MessageKey };
  /** Other rules whose known mistakes can be made in it. */
  touches?: string[];
  /** Names to offer, though our answer may not use them. */
  offers?: string[];
  /** By code language, a line that takes the place of one in the given code. */
  swap?: { mark: string; by: Record<string, string | undefined> };
  /** For a step that is no part of the plain program: the method that it is cut from. */
  method?: string;
}

interface Path {
  steps: Step[];
  /** The names that steps may use, each with its other spelling where it has one. */
  names: Record<string, KeysUnder<'name.'>>;
}

/** Our solution never changes the old table, so with it a copy that is no copy would pass. */
const SWIM_IN_PLACE: Step['swap'] = {
  mark: 'swimming',
  by: {
    python: 'for old, new in zip(sum(fish, []), sum(move_all_fish(), [])): old[:] = new',
    js: 'moveAllFish().flat().forEach((cell, i) => fish[i >> 2][i % 4].splice(0, 8, ...cell));',
    java: 'int[][][] moved = moveAllFish(); for (int i = 0; i < 16; i++) System.arraycopy(moved[i / 4][i % 4], 0, fish[i / 4][i % 4], 0, 8);',
  },
};

const PATHS: Record<string, Path> = {
  'baby-shark': {
    steps: [
      { lessons: ['queue'], touches: ['distance', 'passing'], method: 'textbook' },
      { lessons: ['board'] },
      { lessons: ['passing'] },
      { lessons: ['eating'] },
      {
        lessons: ['distance', 'queue'],
        touches: ['passing', 'ties', 'meal', 'stopping'],
      },
      { lessons: ['ties'] },
      { lessons: ['meal'] },
      { lessons: ['growth'] },
      { lessons: ['stopping'] },
    ],
    names: {
      n: 'n',
      board: 'board',
      shark_r: 'shark-row',
      shark_c: 'shark-column',
      'shark_size|size': 'size',
      eaten: 'eaten',
      seconds: 'seconds',
      nearest: 'nearest',
      STEPS: 'steps',
      inside: 'inside',
      can_pass: 'can-pass',
      can_eat: 'can-eat',
      find_food: 'find-food',
      break_tie: 'break-tie',
      eat: 'eat',
      grow: 'grow',
    },
  },
  'wizard-shark': {
    steps: [
      { lessons: ['board'] },
      { lessons: ['copy'], swap: SWIM_IN_PLACE },
      { lessons: ['swim'] },
      { lessons: ['turn'] },
      { lessons: ['routes'], touches: ['catch'], offers: ['fish_in'] },
      { lessons: ['catch'], touches: ['smell'] },
      { lessons: ['ties', 'backtracking'], touches: ['routes', 'catch'] },
      { lessons: ['smell'] },
      { lessons: ['duplicates'] },
      { lessons: ['counting'], touches: ['swim', 'turn'] },
      {
        lessons: ['copy', 'duplicates'],
        own: { id: 'round', label: 'site.round' },
        touches: ['smell'],
      },
    ],
    names: {
      fish: 'fish',
      smell: 'smell',
      shark_r: 'shark-row',
      shark_c: 'shark-column',
      'fish_left|left': 'left',
      best_route: 'best-route',
      best_catch: 'best-catch',
      FISH_STEPS: 'fish-steps',
      SHARK_STEPS: 'shark-steps',
      inside: 'inside',
      no_fish: 'no-fish',
      fish_in: 'fish-in',
      smells: 'smells',
      leave_smell: 'leave-smell',
      can_swim_to: 'can-swim-to',
      move_fish: 'move-fish',
      visit: 'visit',
      copy_fish: 'copy-fish',
      move_all_fish: 'move-all-fish',
      choose_route: 'choose-route',
      move_shark: 'move-shark',
      fade_smell: 'fade-smell',
      add_copies: 'add-copies',
    },
  },
};

export const pathOf = ({ slug }: Problem): Path => PATHS[slug];

export const idOf = ({ own, lessons }: Step): string => own?.id ?? lessons[0];

/** The step that practises a lesson. */
export const findStepFor = (problem: Problem, lesson: string): Step | undefined =>
  pathOf(problem).steps.find(({ own, lessons }) => !own && lessons.includes(lesson));

/** The rules that a step's code can break. */
export const rulesOf = ({ lessons, touches = [] }: Step): string[] => [...lessons, ...touches];
