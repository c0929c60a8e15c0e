import { ink, inkAt, type Ink } from './inks.ts';
import { scatter, wobble } from './patterns.ts';
import { at, disc, radial, rect, shape, type Art, type Box } from './shapes.ts';

export function cloud(x: number, y: number, scale: number, colour: Ink): Art {
  const outline = 'M-100 0q4-16 30-15a30 30 0 0 1 42-20a38 38 0 0 1 72 8q24-6 32 14q28-2 36 13Z';
  return at(x, y, [shape(outline, colour), rect(-50, 6, 190, 5, colour, 2.5)], { scale });
}

export function stars(box: Box, count: number): Art {
  const sparkle = shape('M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z', ink.cream);
  return scatter(box, count, (x, y, index) =>
    index % 13 === 5
      ? at(x, y, sparkle)
      : disc(x, y, 0.6 + wobble(index + 3) * 1.1, inkAt([ink.cream, ink.aqua], index)),
  );
}

export function crescent(x: number, y: number, scale: number): Art {
  return at(x, y, shape('M6-30A30 30 0 1 0 28 13A26 26 0 0 1 6-30Z', ink.cream), { scale });
}

export function sunburst(x: number, y: number, rays: number, colour: Ink): Art {
  const spread = (1100 * Math.PI) / rays / 2;
  return at(x, y, radial(rays, shape(`M0 0L${-spread}-1100H${spread}Z`, colour)));
}
