import { clsx } from 'clsx';
import type { VNode } from 'preact';
import type { Translate } from '../../../src/i18n/translate.ts';
import type { Frame } from '../../../src/problems/baby-shark/frame.ts';
import type { Cell } from '../../../src/problems/grid.ts';
import { centreOf, RING, shift, splitWay, stamp, type Outline } from '../../board/drawing.ts';
import { Grid } from '../../board/Grid.tsx';
import { Digits, Labels, type Label } from '../../board/Labels.tsx';
import { swimTime } from '../../board/Shark.tsx';
import type { FigureProps } from '../../player/definition.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { findMarked, type Marked } from './marks.tsx';
import { Probe, Ripple } from './search-marks.tsx';
import './Sea.css';

/** Above this many columns there is room for one number in a cell, not two. */
export const ROOMY_COLUMNS = 10;

/** Low in its cell, which leaves a corner for the distance. */
const FISH =
  'm42 13c-7-17-19-23-32-23s-22 8-28 18l-15-10q6 15 0 31l15-10c6 9 16 17 28 17s25-6 32-23zm-11-5a1 1 0 1 0 .1 0';
const FISH_FILLING_CELL = 'm47 0q-20-36-45-34t-30 26l-19-14v44l19-14q8 26 30 26t45-34z';
const HATCHING =
  'm-50-25 25-25m25 0-50 50m0 25 75-75m25 0-100 100m25 0 75-75m0 25-50 50m25 0 25-25';
const SLASH = 'm-25 36 58-58';

function describeCells(frame: Frame, t: Translate): string[] {
  const { cells, looks, shark, popped } = frame;
  const bySize: string[] = [];
  const words = cells.map((fish, cell) => {
    const describe = (look: string): string => (fish ? t('baby.cell.fish', { fish, look }) : look);
    return (bySize[fish] ??= describe(t(`baby.look.${looks[cell]}`)));
  });
  const add = (some: Cell[], word: string): void =>
    some.forEach((cell) => (words[cell] += `, ${word}`));
  words[shark.cell] = `${t('baby.cell.shark', { size: shark.size })}, ${words[shark.cell]}`;
  frame.distances.forEach((distance, cell) => add([cell], t('baby.cell.distance', { distance })));
  add(popped ? [popped.cell] : [], t('baby.popped'));
  add(frame.frontier, t('baby.key.frontier'));
  add(frame.nextFrontier, t('baby.key.next'));
  add(frame.remaining, t('baby.key.candidate'));
  return words;
}

/** In hundredths of a cell: enough for 12 px on a phone, even beside another board. */
const digitSize = (n: number): number =>
  n > ROOMY_COLUMNS ? 50 : Math.min(Math.max(8 * n, 28), 42);

/** Each cell's distance, and how many times it is in the queue if that is more than once. */
function drawNumbers({ n, cells, shark, distances, queue }: Frame, marked: Marked): VNode {
  const isRoomy = n <= ROOMY_COLUMNS;
  const Numbers = isRoomy ? Labels : Digits;
  const size = digitSize(n);
  const label = (cell: Cell): Label[] => {
    const distance = distances.get(cell);
    if (distance === undefined || Number.isNaN(distance) || (cells[cell] && !isRoomy)) return [];
    const isCornered =
      isRoomy && (cells[cell] || cell === shark.cell || marked.route.includes(cell));
    const inward = (width: number): number => (isCornered ? (width * size) / 2 - 41 : 0);
    return [[distance, shift(centreOf(cell, n), inward(`${distance}`.length * 0.6), inward(0.7))]];
  };

  const stays = new Map<Cell, number>();
  for (const { cell } of queue) stays.set(cell, (stays.get(cell) ?? 0) + 1);
  const repeats = [...stays]
    .filter(([, count]) => count > 1)
    .map(([cell, count]): Label => [`×${count}`, centreOf(cell, n)]);
  return (
    <g class="fading">
      {(['visited', 'frontier', 'next'] as const).map((name) => (
        <Numbers class={name} size={size} labels={marked[name].flatMap(label)} />
      ))}
      <Labels class="block" size={size} labels={repeats} hasPlate />
    </g>
  );
}

export function Sea(props: FigureProps<Frame>): VNode {
  const t = useTranslate();
  const { frame, shows, isMoving } = props;
  const { n, cells, shark, path, step, probe, candidates } = frame;
  const marked = findMarked(props);
  const { food, passable, wall, dropped, candidate, route } = marked;
  const isRoomy = n <= ROOMY_COLUMNS;
  const fish = isRoomy ? FISH : FISH_FILLING_CELL;
  const Numbers = isRoomy ? Labels : Digits;
  const size = digitSize(n);
  const outlined = frame.popped?.cell ?? frame.scanned;
  const isSwimming = isMoving && step.kind === 'eat';

  const draw = (name: string, outline: Outline, some: Cell[]): VNode => (
    <path class={name} d={stamp(outline, some, n)} />
  );
  const writeSizes = (name: 'wall' | 'passable' | 'food'): VNode => (
    <Numbers
      class={name}
      size={size}
      labels={marked[name].map((cell) => [
        cells[cell],
        shift(centreOf(cell, n), 8, isRoomy ? 13 : 0),
      ])}
    />
  );

  return (
    <Grid
      n={n}
      class={clsx('sea', !isRoomy && 'large')}
      contents={describeCells(frame, t)}
      isLarge={!isRoomy}
      tints={{ wall, visited: [...marked.visited, ...marked.frontier, ...marked.next] }}
      handles={[...food, ...passable, ...wall, ...(shark.time === 0 ? [shark.cell] : [])]}
      concepts={marked}
      underLines={shows('rings') && <Ripple frame={frame} isMoving={isMoving} />}
      shark={{
        cell: shark.cell,
        wake: isSwimming ? path : undefined,
        label: shows('sizes') ? (
          <Labels size={Math.max(size + 4, 40)} labels={[[shark.size, [51, 53]]]} />
        ) : undefined,
      }}
      over={
        <>
          {probe && <Probe probe={probe} n={n} isMoving={isMoving} key={step.depth} />}
          {shows('order') && (
            <Labels
              class="order fading"
              size={size * 0.9}
              labels={candidates.map((cell, at) => [
                `#${at + 1}`,
                shift(centreOf(cell, n), 20, -29),
              ])}
              hasPlate
            />
          )}
        </>
      }
    >
      {isRoomy && [draw('hatching', HATCHING, wall), draw('bumped', RING, marked.bumped)]}
      {draw('rim', RING, candidate)}
      {draw('candidate', RING, candidate)}
      {splitWay(route, n).map((line) => (
        <polyline class="path fading" points={line.join(' ')} />
      ))}
      {isRoomy && draw('fish-body wall', fish, wall)}
      {draw('fish-body passable', fish, passable)}
      {draw('fish-body food', fish, food)}
      {draw('fish-body dropped', fish, dropped)}
      {isSwimming && (
        <g class="vanishing" style={{ '--after': `${swimTime(path)}ms` }}>
          {draw('fish-body food', fish, [shark.cell])}
        </g>
      )}
      {shows('sizes') && (['wall', 'passable', 'food'] as const).map(writeSizes)}
      {draw('slash', SLASH, dropped)}
      {outlined !== undefined && draw('popped', RING, [outlined])}
      {frame.ringed !== undefined && draw('ringed', RING, [frame.ringed])}
      {shows('numbers') && drawNumbers(frame, marked)}
    </Grid>
  );
}
