import type { VNode } from 'preact';
import type { MessageKey } from '../../src/i18n/catalog.ts';
import type { Cell } from '../../src/problems/grid.ts';
import { abbreviate } from '../../src/problems/wizard-shark/abbreviate.ts';
import type { Frame } from '../../src/problems/wizard-shark/frame.ts';
import { SIDE, sum } from '../../src/problems/wizard-shark/tank.ts';
import { classes } from '../player/classes.ts';
import { Grid, type CellView } from '../player/Grid.tsx';
import { Icon } from '../player/Icon.tsx';
import type { FigureProps } from '../player/kit.ts';
import { useTranslate } from '../player/strings.ts';
import { School } from './School.tsx';

export function directionKey(direction: number): MessageKey {
  return `wizard.direction.${direction}` as MessageKey;
}

export function Tank({ frame, shows, children }: FigureProps<Frame>): VNode {
  const t = useTranslate();
  const { fish, smell, shark, step, winner } = frame;
  const copies = shows('copies') ? frame.copies : undefined;
  const isChoosing = frame.routes.length > 0 && step.kind !== 'eat';

  function describe(cell: Cell): CellView {
    const total = sum(fish[cell]);
    const waiting = sum(copies?.[cell] ?? []);
    const words = [
      cell === shark && t('wizard.cell.shark'),
      ...fish[cell].map(
        (count, way) =>
          count && t('wizard.cell.fish', { count: `${count}`, direction: t(directionKey(way)) }),
      ),
      waiting && t('wizard.cell.copies', { count: `${waiting}` }),
      smell[cell] && t('wizard.cell.smell', { timer: smell[cell] }),
    ];
    return {
      class: classes(
        cell === shark && 'with-shark',
        smell[cell] && 'smelly',
        frame.prey.includes(cell) && 'prey',
      ),
      label: words.filter(Boolean).join(', ') || t('wizard.cell.empty'),
      content: (
        <>
          {isChoosing && total > 0n && <b class="total" data-figure={abbreviate(total)} />}
          {smell[cell] > 0 && (
            <b class="timer" data-figure={smell[cell]}>
              <Icon name="smell" />
            </b>
          )}
        </>
      ),
    };
  }

  const wake = step.kind === 'eat' && winner ? [frame.routeStart, ...winner.cells] : [];
  return (
    <Grid
      n={SIDE}
      class={classes('tank', isChoosing && 'choosing')}
      describe={describe}
      shark={shark}
      wake={wake}
    >
      {copies && <School counts={copies} behind={fish} />}
      <School counts={fish} />
      {children}
    </Grid>
  );
}
