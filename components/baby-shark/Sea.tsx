import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../src/problems/baby-shark/frame.ts';
import type { Cell } from '../../src/problems/grid.ts';
import { classes } from '../player/classes.ts';
import { centreOf, Grid, ROOMY_COLUMNS, type CellView } from '../player/Grid.tsx';
import { Icon } from '../player/Icon.tsx';
import type { FigureProps } from '../player/kit.ts';
import { useTranslate } from '../player/strings.ts';
import { LargeSea } from './LargeSea.tsx';

export function Sea({ frame, shows }: FigureProps<Frame>): VNode {
  const t = useTranslate();
  const { n, cells, looks, shark, path, step } = frame;
  const isLarge = n > ROOMY_COLUMNS;
  const frontier = new Set(frame.frontier);
  // Most cells are alike, so each kind of fish is named once.
  const names = useMemo<Record<string, string>>(() => ({}), []);

  function describe(cell: Cell): CellView {
    const [fish, look] = [cells[cell], looks[cell]];
    const distance = frame.distances.get(cell);
    const isKept = frame.remaining.includes(cell);
    const label = [
      cell === shark.cell && t('baby.cell.shark', { size: shark.size }),
      (names[look + fish] ??= fish
        ? t('baby.cell.fish', { fish, look: t(`baby.look.${look}`) })
        : t('baby.look.water')),
      distance !== undefined && t('baby.cell.distance', { distance }),
      frontier.has(cell) && t('baby.frontier'),
      isKept && t('baby.candidate'),
    ]
      .filter(Boolean)
      .join(', ');
    const mark = isKept ? 'candidate' : frame.candidates.includes(cell) ? 'dropped' : '';
    if (isLarge) return { label, class: mark };
    return {
      label,
      class: classes(
        look,
        mark,
        distance !== undefined && 'visited',
        frontier.has(cell) && 'frontier',
        shows('walls') && frame.bumped.includes(cell) && 'bumped',
      ),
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
      {isLarge && <LargeSea frame={frame} />}
      {path.length > 0 && (
        <polyline class="path" points={path.map((cell) => centreOf(cell, n)).join(' ')} />
      )}
    </Grid>
  );
}
