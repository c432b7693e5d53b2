import type { VNode } from 'preact';

type Point = readonly number[];

interface Props {
  from: Point;
  to: Point;
  class: string;
  /** How far to keep to the right, so that a step and its return do not overlap. */
  lane?: number;
  label?: string;
}

/** An arrow between two cell centres that stops short of both. */
export function Arrow({ from: [x, y], to, class: name, lane = 0, label }: Props): VNode {
  const [across, down] = [to[0] - x, to[1] - y];
  const tip = (Math.hypot(across, down) - 0.2).toFixed(2);
  const degrees = Math.round((Math.atan2(down, across) * 180) / Math.PI);
  return (
    <g class={`arrow ${name}`}>
      <path
        transform={`translate(${x} ${y}) rotate(${degrees})`}
        d={`M.22 ${lane}H${tip}m-.1 -.08l.1 .08l-.1 .08`}
      />
      {label && (
        <text x={x + across / 2 - down * lane * 2.6} y={y + down / 2 + across * lane * 2.6}>
          {label}
        </text>
      )}
    </g>
  );
}
