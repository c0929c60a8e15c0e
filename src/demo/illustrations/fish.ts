import { ink, type Ink } from './inks.ts';
import { scatter, wobble } from './patterns.ts';
import { at, disc, line, repeat, ring, shape, type Art, type Box } from './shapes.ts';

/** A mackerel 100 units long, facing right. */
export function fish(back: Ink, belly: Ink): Art {
  const fins = shape('M-32 0L-52-13L-46 0L-52 13ZM-6-10L2-20L16-10ZM-8 9L-10 17L6 10Z', back);
  return [
    fins,
    shape('M-38 0Q18-27 50 0Q18 27-38 0Z', belly),
    shape('M-38 0Q18-27 50 0Q10-4-38 0Z', back),
    repeat(5, (bar) => line(`M${bar * 8 - 10}-9l-3 3l2 3`, belly, 1.2)),
    line('M30-1q-2 5 1 9', back, 1.2),
    disc(38, -1, 3.2, ink.cream),
    disc(38, -1, 1.7, ink.night),
  ];
}

export function shoal(box: Box, count: number, colour: Ink): Art {
  const sprat = shape('M-12 0Q4-9 16 0Q4 9-12 0L-18 5V-5Z', colour);
  return scatter(box, count, (x, y, index) =>
    at(x, y, sprat, { scale: 0.6 + wobble(index) * 0.5, turn: -10 }),
  );
}

export function bubbles(box: Box, count: number): Art {
  return scatter(box, count, (x, y, index) => ring(x, y, 2 + wobble(index) * 6, ink.cream, 1.5));
}
