import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Cell } from '../../../src/problems/grid.ts';
import { abbreviate } from '../../../src/problems/wizard-shark/abbreviate.ts';
import { findBranch, stepTo } from '../../../src/problems/wizard-shark/branches.ts';
import { PHASES, type Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { countFish } from '../../../src/problems/wizard-shark/simulate.ts';
import { GesturesContext, type Gestures } from '../../board/gestures.ts';
import type { FigureProps } from '../../player/definition.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Census } from './Census.tsx';
import { RouteList, RouteTree } from './RouteTree.tsx';
import { findSight } from './sight.ts';
import { DigitKey, Heap, Standing } from './Standing.tsx';
import { Tank } from './Tank.tsx';
import './TankFigure.css';

function Status({ frame: { step, fish }, shows }: FigureProps<Frame>): VNode {
  const t = useTranslate();
  return (
    <div class="status tank-status">
      {shows('phases') && (
        <ol class="phases" aria-label={t('wizard.phases')}>
          {([1, 2, 3, 4, 5] as const).map((phase) => (
            <li aria-current={phase === PHASES[step.kind]}>
              <span>{t(`wizard.phase.${phase}`)}</span>
            </li>
          ))}
        </ol>
      )}
      {shows('total') && (
        <dl class="stats">
          <div>
            <dt>{t('wizard.total')}</dt>
            <dd>{abbreviate(countFish(fish))}</dd>
          </div>
        </dl>
      )}
    </div>
  );
}

export function TankFigure(props: FigureProps<Frame>): VNode {
  const { frame, board, shows, isBare, isCloseUp } = props;
  const gestures = useContext(GesturesContext);
  const given = findSight(props, Number(gestures.pointed) || undefined);
  // Kept with what it replaces, so that stepping on, or pointing elsewhere, lets go of it.
  const over = `${given.route?.code} ${given.rival?.code}`;
  const [kept, keep] = useState<{ frame: Frame; over: string; picked: number }>();
  const picked = kept?.frame === frame && kept.over === over ? kept.picked : undefined;
  const sight = picked === undefined ? given : findSight(props, picked);
  const shown = picked ?? sight.route?.code ?? 0;
  const hasRoutes = !isBare && (isCloseUp || ['draw', 'list', 'routes'].some(shows));
  const isHunting = hasRoutes && frame.routes.length > 0;

  function pick(code: number): void {
    keep({ frame, over, picked: code });
    const branch = findBranch(frame, code);
    if (branch && (branch.isCut || code === branch.first)) gestures.pickInPanel?.(branch.first);
  }

  /** Each tap on a cell explains its next group of fish. */
  function pickMove(cell: Cell): void {
    const here = frame.moves.flatMap(({ from }, index) => (from.cell === cell ? index : []));
    if (here.length > 0)
      keep({ frame, over, picked: here[(here.indexOf(picked ?? -1) + 1) % here.length] });
  }

  const own: Gestures = {};
  if (frame.step.kind === 'aim') own.pickCell = gestures.pickCell ?? pickMove;
  if (isHunting) own.pickCell = (cell) => pick(stepTo(frame, shown, cell));
  if (isHunting && shows('draw')) {
    own.beginDrag = (_, from) => {
      let code = from === sight.route?.cells.at(-1) && shown < 100 ? shown : 0;
      if (!code && from !== frame.shark) return undefined;
      return (cell) => code < 100 && pick((code = stepTo(frame, code, cell)));
    };
  }

  return (
    <GesturesContext.Provider value={gestures.isEditing ? gestures : { ...gestures, ...own }}>
      {!isBare && <Status {...props} />}
      <Tank {...props} frame={board ?? frame} sight={board ? {} : sight} />
      {isHunting && <Standing frame={frame} sight={sight} />}
      {(hasRoutes || sight.panel) && (
        <div class={hasRoutes ? 'panel tank-panel beside' : 'panel tank-panel'}>
          {sight.panel === 'digits' && <DigitKey />}
          {sight.panel === 'tree' && <RouteTree frame={frame} shown={shown} onPick={pick} />}
          {sight.panel === 'list' && <RouteList frame={frame} shown={shown} />}
          {sight.panel === 'heap' && <Heap frame={frame} />}
          {sight.panel === 'chart' && <Census frame={frame} />}
        </div>
      )}
    </GesturesContext.Provider>
  );
}
