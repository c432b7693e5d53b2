import { clsx } from 'clsx';
import type { VNode } from 'preact';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import { range } from '../../../src/problems/grid.ts';
import { abbreviate } from '../../../src/problems/wizard-shark/abbreviate.ts';
import { countSteps, digitsOf } from '../../../src/problems/wizard-shark/branches.ts';
import type { Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { arrowsOf } from '../../../src/problems/wizard-shark/route-names.ts';
import { DIGIT_DIRECTIONS } from '../../../src/problems/wizard-shark/rules.ts';
import { ARROWS, OFFSETS } from '../../../src/problems/wizard-shark/tank.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { NO_ROUTE, type Sight } from './sight.ts';
import './Standing.css';

export function Catch({ caught }: { caught?: bigint }): VNode | null {
  if (caught === undefined) return null;
  return <span class={caught > 0n ? 'pill catch' : 'pill none'}>{abbreviate(caught)}</span>;
}

/** The route on the board, digit by digit, over the one that it is measured against. */
export function Standing({ frame, sight }: { frame: Frame; sight: Sight }): VNode {
  const { route, rival, best, deciding } = sight;
  const t = useTranslate();
  const drawRow = (label: MessageKey, { code, caught } = NO_ROUTE): VNode => (
    <p>
      <span class="panel-title">{t(label)}</span>
      {range(countSteps(frame)).map((step) => (
        <span class={clsx('digit', step === deciding && 'deciding')}>
          {arrowsOf(code)[step]}
          <b>{digitsOf(code)[step]}</b>
        </span>
      ))}
      <Catch caught={caught} />
    </p>
  );
  return (
    <div class="standing">
      {drawRow(rival ? 'wizard.winner' : 'wizard.route', route)}
      {rival && drawRow('wizard.rival', rival)}
      {best && drawRow('wizard.best-so-far', best)}
    </div>
  );
}

/** The digit for each of the shark's ways, where that way points. */
export function DigitKey(): VNode {
  return (
    <div class="digit-key">
      {DIGIT_DIRECTIONS.map((direction, index) => (
        <span
          class="digit"
          style={{ gridArea: OFFSETS[direction].map((part) => part + 2).join('/') }}
        >
          {ARROWS[direction]}
          <b>{index + 1}</b>
        </span>
      ))}
    </div>
  );
}

/** The heap's top three levels, each entry over its two children. */
export function Heap({ frame: { heap = [], routes, sweep, winner } }: { frame: Frame }): VNode {
  const t = useTranslate();
  const listed = routes.filter(({ isValid }) => isValid).map(({ code }) => code);
  // Python's heap keeps the least on top, so its entries are not those of the other languages.
  const write = (inPython: string, inOthers: string): VNode[] => [
    <span data-in="python">({inPython})</span>,
    <span data-in="cpp java js">({inOthers})</span>,
  ];

  function drawEntry(index: number): VNode | undefined {
    if (index >= Math.min(heap.length, 7)) return undefined;
    const { code, caught } = heap[index];
    const count = abbreviate(caught);
    return (
      <li>
        <p class={clsx(code === sweep?.route.code && 'pushed', code === winner?.code && 'taken')}>
          {write(
            `${caught ? '−' : ''}${count}, ${listed.indexOf(code)}, ${arrowsOf(code).join('')}`,
            `${count}, −${code}`,
          )}
        </p>
        <ul>{[1, 2].map((child) => drawEntry(2 * index + child))}</ul>
      </li>
    );
  }

  return (
    <div class="heap">
      <p class="panel-title">
        {t(winner ? 'wizard.heap.taken' : 'wizard.heap', { count: heap.length })}
      </p>
      <p class="panel-title">{write('−caught, place, route', 'caught, −route')}</p>
      <ul>{drawEntry(0)}</ul>
    </div>
  );
}
