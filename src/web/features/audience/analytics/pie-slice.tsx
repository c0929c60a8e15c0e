import type { ReactNode } from 'react';
import type { Share } from './shares.ts';

interface PieSliceProps {
  cx: number;
  cy: number;
  outerRadius: number;
  /** Degrees, anticlockwise from three o'clock. Slices run clockwise, from 90 down to -270. */
  startAngle: number;
  endAngle: number;
  share: Share;
  isTilted: boolean;
}

const tilted = { squash: 0.64, depth: 36 };
const flat = { squash: 1, depth: 0 };
const narrowestLabelled = 22;

/** A slice of a disc. Tilted, the disc is an ellipse and shows the half of its rim that faces the reader. */
export function PieSlice({
  cx,
  cy,
  outerRadius,
  startAngle,
  endAngle,
  share,
  isTilted,
}: PieSliceProps): ReactNode {
  const { squash, depth } = isTilted ? tilted : flat;
  const top = cy - depth / 2;

  function pointAt(angle: number, drop = 0, radius = outerRadius): [x: number, y: number] {
    const radians = (angle * Math.PI) / 180;
    return [cx + radius * Math.cos(radians), top + drop - radius * squash * Math.sin(radians)];
  }

  // In two halves, because one SVG arc cannot draw the full circle of an only publisher.
  function arc(from: number, to: number, drop = 0): string {
    const step = `A${outerRadius},${outerRadius * squash} 0 0 ${from > to ? 1 : 0}`;
    return [(from + to) / 2, to].map((angle) => `${step} ${pointAt(angle, drop).join()}`).join('');
  }

  const sweep = startAngle - endAngle;
  const isWhole = sweep > 359.99;
  const face = `M${pointAt(startAngle).join()}${arc(startAngle, endAngle)}${isWhole ? '' : `L${cx},${top}`}Z`;
  const [from, to] = [Math.min(startAngle, 0), Math.max(endAngle, -180)];
  const rim = `M${pointAt(from).join()}${arc(from, to)}v${depth}${arc(to, from, depth)}Z`;
  const [x, y] = pointAt((startAngle + endAngle) / 2, 0, isWhole ? 0 : outerRadius * 0.7);
  // verbatim: a CSS colour
  const shade = `color-mix(in srgb, ${share.fill} 68%, black)`;

  return (
    <g strokeLinejoin="round" className="stroke-paper">
      {isTilted && from > to && <path d={rim} fill={shade} />}
      <path d={face} fill={share.fill} />
      {sweep >= narrowestLabelled && (
        <text
          x={x}
          y={y}
          textAnchor="middle"
          dominantBaseline="central"
          className="fill-paper stroke-none text-sm font-bold tabular-nums"
        >
          {share.percentage}
        </text>
      )}
    </g>
  );
}
