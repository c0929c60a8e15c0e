import type { Ink } from './inks.ts';
import { at, dashes, line, rect, repeat, shape, within, type Art, type Box } from './shapes.ts';

/** A number from 0 up to 1 that looks random and is always the same for a seed. */
export function wobble(seed: number): number {
  const mixed = Math.imul(seed + 1, 0x9e3779b1);
  const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((stirred ^ (stirred >>> 13)) >>> 0) / 2 ** 32;
}

/** Spreads marks over a box without rows or clumps. */
export function scatter(
  [x, y, width, height]: Box,
  count: number,
  draw: (x: number, y: number, index: number) => Art,
): Art {
  return repeat(count, (index) => {
    const across = (index * 0.618 + wobble(index) * 0.25) % 1;
    return draw(Math.round(x + across * width), Math.round(y + ((index + 0.5) / count) * height), index);
  });
}

/** A screen of dots that swell towards one edge: the printer's way to shade with a flat ink. */
export function halftone(
  [x, y, width, height]: Box,
  colour: Ink,
  heavyEdge: 'top' | 'bottom' = 'bottom',
): Art {
  const pitch = 9;
  const rows = Math.round(height / (pitch / 2));
  return repeat(rows + 1, (row) => {
    const weight = heavyEdge === 'bottom' ? row / rows : 1 - row / rows;
    const path = `M${x + ((row % 2) * pitch) / 2} ${y + (row * height) / rows}h${width}`;
    const dots = `stroke-width="${(0.6 + weight * 7.4).toFixed(2)}" stroke-linecap="round" stroke-dasharray="0.01 ${pitch}"`;
    return `<path d="${path}" fill="none" stroke="${colour}" ${dots}/>`;
  });
}

/** Rules a shape with parallel lines, at `turn` degrees from the horizontal. */
export function hatch(path: string, colour: Ink, turn: number, gap = 9, width = 1.5): Art {
  return within(path, at(450, 300, dashes('M0-700V700', colour, 1600, width, gap - width), { turn }));
}

/** Level glints on calm water, longer towards the viewer. */
export function ripples(box: Box, count: number, colour: Ink): Art {
  return scatter(box, count, (x, y, index) => {
    const nearness = 0.5 + index / count;
    return line(`M${x} ${y}h${(12 + wobble(index + 7) * 34) * nearness}`, colour, 1.8 * nearness);
  });
}

/** Small wave marks for water seen from above. */
export function wavelets(box: Box, count: number, colour: Ink): Art {
  return scatter(box, count, (x, y) => line(`M${x} ${y}q6 6 12 0q6 6 12 0q6 6 12 0`, colour, 2));
}

/** Scalloped water from a level down to the foot of the picture. */
export function swell(y: number, length: number, colour: Ink, shift = 0): Art {
  const crests = `q${length / 2} ${length / 3} ${length} 0`.repeat(Math.ceil(900 / length) + 1);
  return shape(`M${-shift} ${y}${crests}V600H${-shift}Z`, colour);
}

/** The broken column that a light lays on water. */
export function reflection(x: number, y: number, width: number, rows: number, colour: Ink): Art {
  return repeat(rows, (row) => {
    const length = width * (1 - row / (rows + 3)) * (0.55 + wobble(row) * 0.45);
    return rect(
      x - length / 2 + (wobble(row + 40) - 0.5) * width * 0.2,
      y + row * 11,
      length,
      4.5,
      colour,
      2,
    );
  });
}

export function masonry([x, y, width, height]: Box, mortar: Ink, course = 18): Art {
  return repeat(Math.floor(height / course), (row) => [
    rect(x, y + row * course, width, 1.4, mortar),
    dashes(
      `M${x + (row % 2) * course} ${y + (row + 0.5) * course}H${x + width}`,
      mortar,
      course,
      1.4,
      course * 2,
    ),
  ]);
}
