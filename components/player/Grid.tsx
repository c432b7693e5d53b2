import type { ComponentChildren, VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { columnOf, range, rowOf, type Cell } from '../../src/problems/grid.ts';
import { classes } from './classes.ts';
import { GesturesContext } from './gestures.ts';
import { Shark } from './Shark.tsx';
import { useTranslate } from './strings.ts';
import { useBoardPointer } from './use-board-pointer.ts';
import { indexOfItem, useRovingFocus } from './use-roving-focus.ts';

export interface CellView {
  class: string;
  /** What a screen reader says after the row and column. */
  label: string;
  content?: ComponentChildren;
}

interface Props {
  n: number;
  class: string;
  describe(cell: Cell): CellView;
  shark: Cell;
  sharkLabel?: number;
  /** The cells that the shark has just swum through, to where it is now. */
  wake: Cell[];
  /** SVG drawn over the cells, in units of one cell. */
  children?: ComponentChildren;
}

/** Above this many columns there is room for one number in a cell, not two. */
export const ROOMY_COLUMNS = 10;

/** The centre of a cell, in the overlay's units. */
export function centreOf(cell: Cell, n: number): [number, number] {
  return [columnOf(cell, n) + 0.5, rowOf(cell, n) + 0.5];
}

export function Grid(props: Props): VNode {
  const { n, describe } = props;
  const t = useTranslate();
  const { active, handlers } = useRovingFocus(n, n * n);
  const gestures = useContext(GesturesContext);
  const pointer = useBoardPointer(n, props.shark, gestures);
  const [wantsZoom, setWantsZoom] = useState(false);
  const isDense = n > ROOMY_COLUMNS;
  const isZoomed = isDense && wantsZoom;
  const drawn = useMemo<[string, VNode][]>(() => [], [n]);
  const lines = range(n);
  const ruler = lines.map((line) => <span>{n <= 20 || line % 5 === 4 ? line + 1 : ''}</span>);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    const cell = indexOfItem(target);
    if (cell === undefined || ctrlKey || metaKey || altKey) return;
    const picks = (key === 'Enter' || key === ' ') && gestures.pickCell;
    if (picks) picks(cell);
    if (picks || gestures.pressKey?.(key, cell)) event.preventDefault();
  }

  function drawCell(row: number, column: number): VNode {
    const cell = row * n + column;
    const { class: look, label, content } = describe(cell);
    const name = classes('cell', look, gestures.verdictOn?.('cells', cell));
    const tabIndex = cell === active ? 0 : -1;
    const state = name + tabIndex + label;
    // Preact skips a node that it has seen before, and most of a large board is unchanged.
    if (content || drawn[cell]?.[0] !== state) {
      drawn[cell] = [
        state,
        <div
          role="gridcell"
          class={name}
          data-index={cell}
          tabIndex={tabIndex}
          aria-label={t('player.cell', { row: row + 1, column: column + 1, content: label })}
        >
          {content}
        </div>,
      ];
    }
    return drawn[cell][1];
  }

  return (
    <div class={classes('board', isDense && 'large')} style={{ '--n': n }}>
      <div class="viewport">
        <div class={classes('ruled', props.class, isDense && (isZoomed ? 'zoomed' : 'dense'))}>
          <div class="ruler columns" aria-hidden="true">
            {ruler}
          </div>
          <div class="ruler rows" aria-hidden="true">
            {ruler}
          </div>
          <div
            class={classes(
              'water-surface',
              gestures.isEditing && 'editing',
              gestures.pickCell && 'pickable',
            )}
            onKeyDown={onKeyDown}
            {...pointer}
          >
            <div role="grid" aria-label={t('player.board')} {...handlers}>
              {lines.map((row) => (
                <div role="row">{lines.map((column) => drawCell(row, column))}</div>
              ))}
            </div>
            <svg class="overlay" viewBox={`0 0 ${n} ${n}`} aria-hidden="true">
              {props.children}
            </svg>
            <Shark n={n} cell={props.shark} wake={props.wake} label={props.sharkLabel} />
          </div>
        </div>
      </div>
      {isDense && (
        <button class="zoom" aria-pressed={isZoomed} onClick={() => setWantsZoom(!isZoomed)}>
          {t('player.zoom')}
        </button>
      )}
    </div>
  );
}
