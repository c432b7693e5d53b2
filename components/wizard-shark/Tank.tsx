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

export function directionKey(direction: number): MessageKey {
  return `wizard.direction.${direction}` as MessageKey;
}

/** One point of a cell's compass: its fish, with their waiting copies behind them. */
function drawPoint(direction: number, count: bigint, copies: bigint): VNode | false {
  const shown = count || copies;
  const isCrowd = shown > 9n;
  return (
    shown > 0n && (
      <span
        class={classes('point', !count && 'ghost', isCrowd && 'crowd')}
        style={{ '--way': direction }}
        data-figure={shown > 1n ? abbreviate(shown) : undefined}
      >
        {!isCrowd && count > 0n && copies > 0n && <Icon name="fish" class="ghost" />}
        {!isCrowd && <Icon name="fish" />}
      </span>
    )
  );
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
          {fish[cell].map((count, way) => drawPoint(way, count, copies?.[cell][way] ?? 0n))}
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
      {children}
    </Grid>
  );
}
