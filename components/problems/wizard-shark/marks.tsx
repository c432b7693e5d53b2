import type { ComponentChildren } from 'preact';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import type { Cell } from '../../../src/problems/grid.ts';
import { listLevels } from '../../../src/problems/wizard-shark/branches.ts';
import type { Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { CELLS, sum } from '../../../src/problems/wizard-shark/tank.ts';
import type { FigureProps, Mark } from '../../player/definition.ts';
import { Icon } from '../../ui/Icon.tsx';
import { findSight } from './sight.ts';
import { isCrowd } from './tank-layout.ts';

export function listMarks(props: FigureProps<Frame>): Mark[] {
  const { frame, shows } = props;
  const { fish, shark, smell, sweep, routes } = frame;
  const { panel, move, copies, route, deciding } = findSight(props);
  const branches = panel === 'tree' ? listLevels(frame, route?.code ?? 0).flat() : [];
  const listed = panel === 'list' ? routes : [];
  const crowds = fish.map((counts, cell) => isCrowd(counts, cell === shark));
  const isCut =
    branches.some((one) => one.isCut && one.isReached) || listed.some((one) => !one.isValid);
  const isEmptied = (cell: Cell): boolean => sweep?.left?.[cell] === 0n && sum(fish[cell]) > 0n;
  const hasAlike = (cell: Cell): boolean => !crowds[cell] && fish[cell].some((count) => count > 1n);
  const isSmelly = shows('smell') && smell.some(Boolean);
  const icon = <Icon name="fish" />;
  // The later that a mark is taught, the sooner it comes.
  const marks: [isDrawn: unknown, MessageKey, look: string, sample?: ComponentChildren][] = [
    [deciding !== undefined, 'wizard.key.deciding', 'swatch deciding'],
    [CELLS.some(isEmptied), 'wizard.key.emptied', 'swatch emptied', icon],
    [branches.some((one) => one.caught !== undefined), 'wizard.key.catch', 'pill catch', 'n'],
    [[...branches, ...listed].some((one) => one.isBest), 'wizard.key.best', 'swatch best'],
    [isCut, frame.cutName ?? 'wizard.key.cut', 'struck', '↑↑'],
    [isSmelly && shows('timers'), 'wizard.key.timer', 'pill timer', 'n'],
    [isSmelly && !shows('timers'), 'wizard.key.smell', 'swatch smelly'],
    [shows('turns') && move?.blocked.length, 'wizard.key.blocked', 'pill block', '×'],
    [copies?.flat().some(Boolean), 'wizard.key.copy', 'swatch ghost', icon],
    [CELLS.some((cell) => crowds[cell] && !isEmptied(cell)), 'wizard.key.crowd', 'pill count', 'n'],
    [routes.length === 0 && CELLS.some(hasAlike), 'wizard.key.alike', 'pill count', '×n'],
  ];
  return marks
    .filter(([isDrawn]) => isDrawn)
    .map(([, label, look, sample]) => ({ label, sample: <span class={look}>{sample}</span> }));
}
