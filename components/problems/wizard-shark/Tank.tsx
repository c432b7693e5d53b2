import { clsx } from 'clsx';
import type { VNode } from 'preact';
import type { Translate } from '../../../src/i18n/translate.ts';
import type { Cell } from '../../../src/problems/grid.ts';
import { listLevels } from '../../../src/problems/wizard-shark/branches.ts';
import type { Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { hasReached } from '../../../src/problems/wizard-shark/picture.ts';
import { nameDirection } from '../../../src/problems/wizard-shark/route-names.ts';
import { CELLS, SIDE, sum } from '../../../src/problems/wizard-shark/tank.ts';
import { centreOf, shift, stamp } from '../../board/drawing.ts';
import { Grid } from '../../board/Grid.tsx';
import type { Label } from '../../board/Labels.tsx';
import { swimTime } from '../../board/Shark.tsx';
import type { FigureProps } from '../../player/definition.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { RouteLine } from './RouteLine.tsx';
import { Counters, Schools } from './Schools.tsx';
import { Shoal } from './Shoal.tsx';
import { NO_ROUTE, type Sight } from './sight.ts';
import { isCrowd, placeSchool } from './tank-layout.ts';
import { MoveArrows, Refusals } from './Turning.tsx';
import './Tank.css';

/** With more moves than this, only the one that is being explained gets an arrow. */
const MOST_ARROWS = 8;
const WISPS = 'm-22 26c-14-18 14-32 0-52m22 52c-14-18 14-32 0-52m22 52c-14-18 14-32 0-52';

type Props = FigureProps<Frame> & { sight: Sight };

function describeCell(
  { fish, smell, shark, sweep }: Frame,
  copies: bigint[],
  cell: Cell,
  t: Translate,
): string {
  const waiting = sum(copies);
  const words = [
    cell === shark && t('wizard.cell.shark'),
    ...fish[cell].map(
      (count, way) =>
        count && t('wizard.cell.fish', { count: `${count}`, direction: nameDirection(way) }),
    ),
    sum(fish[cell]) && sweep?.left?.[cell] === 0n && t('wizard.key.emptied'),
    waiting && t('wizard.cell.copies', { count: `${waiting}` }),
    smell[cell] && t('wizard.cell.smell', { timer: smell[cell] }),
  ];
  return words.filter(Boolean).join(', ') || t('wizard.cell.empty');
}

/** The shark stays where the input has it until its first move, and the fish until theirs. */
function listHandles({ step, fish, shark }: Frame): Cell[] {
  if (step.chapter > 1 || hasReached(step, 'eat')) return [];
  return CELLS.filter(
    (cell) => cell === shark || (!hasReached(step, 'swim') && fish[cell].some(Boolean)),
  );
}

export function Tank({ frame, shows, isMoving, isBare, sight }: Props): VNode {
  const t = useTranslate();
  const { fish, smell, shark, step, moves, winner, eaten, routeStart } = frame;
  const { move, route, rival, copies } = sight;
  const isAiming = step.kind === 'aim';
  const hasFish = (cell: Cell): boolean => fish[cell].some(Boolean);
  const isRing = (cell: Cell): boolean => isCrowd(fish[cell], cell === shark);
  const wake = isMoving && eaten && winner?.code ? [frame.routeStart, ...winner.cells] : undefined;
  const smelly = CELLS.filter((cell) => shows('smell') && smell[cell]);

  function drawPrey(cell: Cell): VNode | undefined {
    if (!wake || !eaten) return undefined;
    const prey = placeSchool(cell, eaten[cell], false);
    const after = (swimTime(wake) * wake.indexOf(cell, 1)) / 3;
    return (
      <g class="vanishing" style={{ '--after': `${after}ms` }}>
        <Shoal fish={prey.fish} />
        <Counters class="count" labels={prey.labels} />
      </g>
    );
  }

  const arrows = moves.filter(
    (one) => one === move || (moves.length <= MOST_ARROWS && !isRing(one.from.cell)),
  );
  const timers = smelly
    .filter((cell) => smell[cell] > 0)
    .map((cell): Label => [smell[cell], shift(centreOf(cell, SIDE), 32, -32)]);
  const drawn = route ?? NO_ROUTE;
  const isDrawing = shows('draw') && frame.routes.length > 0;
  const nextDigits = (isDrawing ? (listLevels(frame, drawn.code)[drawn.cells.length] ?? []) : [])
    .filter(({ isCut }) => !isCut)
    .map(({ code, cells }): Label => [code % 10, centreOf(cells[cells.length - 1], SIDE)]);
  return (
    <Grid
      n={SIDE}
      class={clsx('tank', isMoving && 'moving')}
      contents={CELLS.map((cell) => describeCell(frame, copies?.[cell] ?? [], cell, t))}
      tints={{ entered: drawn.cells, smelly }}
      handles={isDrawing ? [shark, ...drawn.cells] : listHandles(frame)}
      concepts={{
        food: CELLS.filter(hasFish),
        copies: CELLS.filter((cell) => (copies ?? frame.appeared)?.[cell].some(Boolean)),
        smell: smelly,
        route: drawn.cells,
        [drawn.code]: drawn.cells,
        ...(rival && { [rival.code]: rival.cells }),
      }}
      shark={{
        cell: shark,
        wake,
        pose: !hasFish(shark) ? undefined : isRing(shark) ? 'small' : 'aside',
      }}
      over={
        <g>
          {move && shows('turns') && (isAiming || isBare) && (
            <Refusals move={move} isTurning={isMoving && isAiming} />
          )}
          {shows('timers') && <Counters class={clsx('timer', step.kind)} labels={timers} />}
          <Counters class="next-digit" labels={nextDigits} />
        </g>
      }
    >
      <path class="wisps" d={stamp(WISPS, smelly, SIDE)} />
      {rival && <RouteLine route={rival} start={routeStart} isRival />}
      {route && <RouteLine route={route} start={routeStart} />}
      <Schools frame={frame} copies={copies} move={move} isMoving={isMoving} />
      {[...new Set(frame.prey)].map(drawPrey)}
      {move && shows('aim') && <MoveArrows moves={arrows} />}
    </Grid>
  );
}
