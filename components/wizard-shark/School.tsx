import type { VNode } from 'preact';
import { abbreviate } from '../../src/problems/wizard-shark/abbreviate.ts';
import { OFFSETS, SIDE, type Counts } from '../../src/problems/wizard-shark/tank.ts';
import { Figures, type Placed } from '../player/Figures.tsx';
import { centreOf } from '../player/Grid.tsx';

/** A fish that faces right, as a relative path in hundredths of a cell. */
const FISH = 'm18,0q-13,-20 -28,-3 -4,-3 -7,-5 3,8 0,16 3,-2 7,-5 15,17 28,-3z';
const FISH_BY_DIRECTION = OFFSETS.map(([down, right]) => {
  const scale = 100 * Math.hypot(down, right);
  return FISH.replace(/(-?\d+),(-?\d+)/g, (_, x, y) =>
    [x * right - y * down, x * down + y * right].map((at) => (at / scale).toFixed(3)).join(),
  );
});
/** A count of two digits or more gets a plain tag, as it would not fit on a fish. */
const TAG =
  'm-.12-.09h.24q.035 0 .035.035v.11q0 .035-.035.035h-.24q-.035 0-.035-.035v-.11q0-.035.035-.035';

interface Props {
  counts: Counts;
  /** For copies: the real fish, which are drawn over them. */
  behind?: Counts;
}

/** Each cell as a compass: a group of fish sits on the side that it faces. */
export function School({ counts, behind }: Props): VNode {
  let outline = '';
  const [onFish, onTags]: Placed[][] = [[], []];
  counts.forEach((compass, cell) =>
    compass.forEach((count, direction) => {
      const isCovered = !!behind?.[cell][direction];
      if (!count) return;
      const [x, y] = centreOf(cell, SIDE).map(
        (at, axis) =>
          at + OFFSETS[direction][1 - axis] * 0.31 + (isCovered ? 0.04 - axis * 0.09 : 0),
      );
      outline += `M${x} ${y}${count > 9n ? TAG : FISH_BY_DIRECTION[direction]}`;
      if (count > 1n && !isCovered) (count > 9n ? onTags : onFish).push([abbreviate(count), x, y]);
    }),
  );
  const fill = behind ? 'copy' : 'on-fish';
  return (
    <g class={behind ? 'school ghost' : 'school'}>
      <path d={outline} />
      <Figures placed={onFish} size={15} fill={fill} />
      <Figures placed={onTags} size={11} fill={fill} />
    </g>
  );
}
