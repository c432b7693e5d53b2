import type { VNode } from 'preact';
import type { Frame } from '../../src/problems/baby-shark/frame.ts';
import type { Cell } from '../../src/problems/grid.ts';
import { classes } from '../player/classes.ts';
import { centreOf, Grid, type CellView } from '../player/Grid.tsx';
import { Icon } from '../player/Icon.tsx';
import type { FigureProps } from '../player/kit.ts';
import { useTranslate } from '../player/strings.ts';

export function Sea({ frame, shows }: FigureProps<Frame>): VNode {
  const t = useTranslate();
  const { n, cells, looks, shark, path, step } = frame;
  const frontier = new Set(frame.frontier);

  function describe(cell: Cell): CellView {
    const fish = cells[cell];
    const look = t(`baby.look.${looks[cell]}`);
    const distance = frame.distances.get(cell);
    const isKept = frame.remaining.includes(cell);
    const isDropped = !isKept && frame.candidates.includes(cell);
    const words = [
      cell === shark.cell && t('baby.cell.shark', { size: shark.size }),
      fish ? t('baby.cell.fish', { fish, look }) : look,
      distance !== undefined && t('baby.cell.distance', { distance }),
      frontier.has(cell) && t('baby.frontier'),
      isKept && t('baby.candidate'),
    ];
    return {
      class: classes(
        looks[cell],
        distance !== undefined && 'visited',
        frontier.has(cell) && 'frontier',
        shows('walls') && frame.bumped.includes(cell) && 'bumped',
        isKept && 'candidate',
        isDropped && 'dropped',
      ),
      label: words.filter(Boolean).join(', '),
      content: (
        <>
          {fish > 0 && <Icon name="fish" />}
          {fish > 0 && <b data-figure={fish} />}
          {distance !== undefined && <i data-figure={distance} />}
        </>
      ),
    };
  }

  return (
    <Grid
      n={n}
      class="sea"
      describe={describe}
      shark={shark.cell}
      sharkLabel={shark.size}
      wake={step.kind === 'eat' ? path : []}
    >
      {path.length > 0 && (
        <polyline class="path" points={path.map((cell) => centreOf(cell, n)).join(' ')} />
      )}
    </Grid>
  );
}
