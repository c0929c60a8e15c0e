import { figureFromAbove } from '../figures.ts';
import { ink, inkAt, type Ink } from '../inks.ts';
import { wavelets } from '../patterns.ts';
import {
  at,
  dashes,
  disc,
  ground,
  line,
  rect,
  repeat,
  ring,
  shape,
  transformed,
  type Art,
} from '../shapes.ts';

export function rowing(): Art {
  const water = [ground(ink.navy), wavelets([-20, 0, 920, 600], 100, ink.slate)];
  const lanes = [-92, 92].map((y) =>
    repeat(24, (buoy) => disc(buoy * 50 - 600, y, 4, inkAt([ink.coral, ink.cream], buoy))),
  );
  const gigs = [
    at(-80, -186, gig(ink.teal, ink.cream, -22)),
    at(70, 0, gig(ink.brick, ink.navy, 24)),
    at(-40, 186, gig(ink.cream, ink.brick, -6)),
  ];
  return [water, at(450, 300, [lanes, gigs], { turn: -20 })];
}

/** A six-oared pilot gig, bow to the right. `sweep` is the angle of the oars in the stroke. */
function gig(hull: Ink, shirts: Ink, sweep: number): Art {
  const outline = 'M-200-14C-110-46 110-50 220 0C110 50-110 46-200 14Z';
  const wake = [
    shape('M225 0Q60-70-800-76V76Q60 70 225 0Z', ink.deepTeal),
    repeat(5, (streak) =>
      dashes(`M-190 ${streak * 8 - 16}L-620 ${streak * 28 - 56}`, ink.aqua, 2, 50 + streak * 14, 22),
    ),
  ];
  const oar = [
    ring(0, 74, 15, ink.aqua, 1.5),
    line('M0-26V60', ink.cream, 3.5),
    rect(-5, 54, 10, 32, ink.coral, 3),
  ];
  const crew = repeat(6, (seat) => {
    const x = seat * 48 - 112;
    const side = seat % 2 ? 1 : -1;
    return [
      rect(x - 4, -28, 12, 56, ink.coral),
      at(x - 20, side * 24, oar, { turn: side > 0 ? sweep : 180 - sweep }),
      at(x, 0, figureFromAbove(shirts, inkAt([ink.rust, ink.night, ink.pink], seat)), {
        flip: true,
        scale: 1.25,
      }),
    ];
  });
  return [
    wake,
    at(4, 12, shape(outline, ink.night)),
    shape(outline, hull),
    transformed('scale(0.93 0.76)', shape(outline, ink.sand)),
    crew,
    at(-170, 0, figureFromAbove(ink.brick)),
  ];
}
