import type { en } from '../en/index.ts';
import { babyShark } from './baby-shark.ts';
import { causes } from './causes.ts';
import { checker } from './checker.ts';
import { exercises } from './exercises.ts';
import { following } from './following.ts';
import { hints } from './hints.ts';
import { judging } from './judging.ts';
import { mistakes } from './mistakes.ts';
import { player } from './player.ts';
import { playground } from './playground.ts';
import { reading } from './reading.ts';
import { site } from './site.ts';
import { twists } from './twists.ts';
import { wizardShark } from './wizard-shark.ts';

export const ko: typeof en = {
  site,
  player,
  playground,
  reading,
  judging,
  mistakes,
  checker,
  causes,
  following,
  exercises,
  hints,
  twists,
  'baby-shark': babyShark,
  'wizard-shark': wizardShark,
};
