import type { Frame } from '../../src/problems/wizard-shark/frame.ts';
import { wizardShark } from '../../src/problems/wizard-shark/index.ts';
import type { Rules } from '../../src/problems/wizard-shark/rules.ts';
import type { Game } from '../../src/problems/wizard-shark/tank.ts';
import { traceGame } from '../../src/problems/wizard-shark/trace.ts';
import type { Kit } from '../player/kit.ts';
import { Figure } from './Figure.tsx';

export const kit: Kit<Game, Rules, Frame> = {
  problem: wizardShark,
  trace: traceGame,
  Figure,
  strides: ['wizard.fine', 'wizard.chapter'],
};
