import { ink, type Ink } from './inks.ts';
import { scatter, wobble } from './patterns.ts';
import { at, disc, line, shape, type Art, type Box } from './shapes.ts';

function gull(x: number, y: number, scale: number, colour: Ink, turn = 0): Art {
  const wings = shape('M-26-5Q-11-17 0-3Q9-20 27-12Q11-12 2 4Q-1 6-4 2Q-12-9-26-5Z', colour);
  return at(x, y, wings, { scale, turn });
}

export function gulls(box: Box, count: number, colour: Ink): Art {
  return scatter(box, count, (x, y, index) =>
    gull(x, y, 0.4 + wobble(index + 2) * 0.5, colour, wobble(index) * 40 - 15),
  );
}

export function perchedGull(): Art {
  const legs = line('M-2-12V0h5M5-12V0h5', ink.coral, 1.6);
  const body = shape('M-28-24L4-29Q3-44 13-43Q21-42 19-30Q22-10 0-10Q-14-11-28-24Z', ink.cream);
  const wing = shape('M-34-27L6-28Q10-17-2-16Q-16-16-34-27Z', ink.slate);
  return [legs, shape('M18-39l11 3l-11 2Z', ink.coral), body, wing, disc(14, -38, 1.2, ink.night)];
}
