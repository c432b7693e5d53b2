import type { ComponentChildren, VNode } from 'preact';
import { columnOf, range, rowOf, type Cell } from '../../src/problems/grid.ts';
import { classes } from './classes.ts';
import { Shark } from './Shark.tsx';
import { useTranslate } from './strings.ts';
import { useRovingFocus } from './use-roving-focus.ts';

export interface CellView {
  class: string;
  /** What a screen reader says after the row and column. */
  label: string;
  content: ComponentChildren;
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
const ROOMY_COLUMNS = 10;

/** The centre of a cell, in the overlay's units. */
export function centreOf(cell: Cell, n: number): [number, number] {
  return [columnOf(cell, n) + 0.5, rowOf(cell, n) + 0.5];
}

export function Grid(props: Props): VNode {
  const { n, describe } = props;
  const t = useTranslate();
  const { active, handlers } = useRovingFocus(n, n * n);
  const lines = range(n);
  const ruler = lines.map((line) => <span>{n <= 20 || line % 5 === 4 ? line + 1 : ''}</span>);

  function drawCell(row: number, column: number): VNode {
    const cell = row * n + column;
    const view = describe(cell);
    return (
      <div
        role="gridcell"
        class={`cell ${view.class}`}
        data-index={cell}
        tabIndex={cell === active ? 0 : -1}
        aria-label={t('player.cell', { row: row + 1, column: column + 1, content: view.label })}
      >
        {view.content}
      </div>
    );
  }

  return (
    <div class={classes('board', props.class, n > ROOMY_COLUMNS && 'dense')} style={{ '--n': n }}>
      <div class="ruler columns" aria-hidden="true">
        {ruler}
      </div>
      <div class="ruler rows" aria-hidden="true">
        {ruler}
      </div>
      <div class="water-surface">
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
  );
}
