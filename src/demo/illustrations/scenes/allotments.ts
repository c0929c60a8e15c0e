import { figureFromAbove } from '../figures.ts';
import { ink, type Ink } from '../inks.ts';
import { scatter, wobble } from '../patterns.ts';
import {
  at,
  dashes,
  disc,
  grid,
  ground,
  line,
  oval,
  ovalPath,
  radial,
  rect,
  shape,
  type Art,
} from '../shapes.ts';

export function allotments(): Art {
  const cabbage = [
    radial(6, disc(0, -10, 9, ink.teal)),
    disc(0, 0, 11, ink.aqua),
    line('M-5 2a5 5 0 1 1 7 3', ink.teal, 1.5),
  ];
  const lettuce = [radial(7, oval(0, -10, 5, 9, ink.sage)), disc(0, 0, 5, ink.mist)];
  const dahlia = [radial(8, oval(0, -10, 4, 7, ink.pink)), disc(0, 0, 5, ink.brick)];
  const squash = [
    disc(-8, -7, 10, ink.moss),
    disc(2, 2, 13, ink.coral),
    line(ovalPath(2, 2, 5, 12), ink.brick, 1.2),
    disc(2, 2, 2.5, ink.navy),
  ];
  const leek = radial(5, shape('M-3 0Q-6-12 3-20L3 0Z', ink.mist));
  const plots = [
    bed(ink.rust, lettuce),
    bed(ink.navy, dahlia),
    bed(ink.rust, cabbage),
    bed(ink.moss, leek),
    bed(ink.navy, squash),
    bed(ink.deepTeal, squash),
    bed(ink.rust, cabbage),
    shedPlot(),
    bed(ink.brick, lettuce),
    bed(ink.deepTeal, dahlia),
    bed(ink.moss, dahlia),
    glasshouse(),
    bed(ink.navy, squash),
    bed(ink.deepTeal, dahlia),
    bed(ink.rust, cabbage),
  ];
  const site = plots.map((plot, index) =>
    at((index % 5) * 226 - 550, Math.floor(index / 5) * 270 - 385, plot),
  );
  const barrow = [
    line('M18-9H40M18 9H40M70 0h16', ink.navy, 4),
    shape('M34-16L74-11V11L34 16Z', ink.brick),
    oval(53, 0, 13, 8, ink.moss),
    figureFromAbove(ink.teal, ink.rust),
  ];
  return [
    ground(ink.sand),
    at(
      450,
      300,
      [
        site,
        at(-190, 135, barrow, { scale: 1.15 }),
        at(130, -135, figureFromAbove(ink.brick, ink.cream), { turn: 80, scale: 1.3 }),
      ],
      { turn: 16 },
    ),
  ];
}

function bed(soil: Ink, plant: Art): Art {
  return [
    rect(5, 6, 196, 228, ink.coral, 4),
    rect(0, 0, 196, 228, soil, 4),
    grid(4, 5, (x, y) =>
      at(29 + x * 46, 28 + y * 43, plant, { turn: x * 50 + y * 80, scale: 0.85 + wobble(x + y * 4) * 0.25 }),
    ),
  ];
}

function shedPlot(): Art {
  const shed = [
    shape('M20 20H130l36 36V136H56L20 100Z', ink.moss),
    rect(20, 20, 110, 40, ink.coral),
    rect(20, 60, 110, 40, ink.brick),
    dashes('M24 60H130', ink.rust, 80, 1.5, 9),
    disc(154, 36, 15, ink.navy),
    disc(154, 36, 11, ink.aqua),
  ];
  const appleTree = [
    disc(140, 182, 44, ink.moss),
    at(126, 168, radial(8, disc(0, -26, 20, ink.deepTeal))),
    disc(126, 168, 26, ink.deepTeal),
    scatter([96, 138, 60, 60], 10, (x, y) => disc(x, y, 4.5, ink.coral)),
  ];
  return [
    rect(0, 0, 196, 228, ink.sage, 4),
    shed,
    appleTree,
    at(42, 172, figureFromAbove(ink.cream, ink.brick), { turn: -30, scale: 1.3 }),
  ];
}

function glasshouse(): Art {
  return [
    rect(0, 0, 196, 228, ink.cream),
    grid(4, 5, (x, y) => [
      rect(5 + x * 47.5, 5 + y * 44.5, 43, 40, x < 2 ? ink.mist : ink.aqua),
      disc(26 + x * 47.5, 25 + y * 44.5, 10, ink.sage),
      disc(30 + x * 47.5, 22 + y * 44.5, 4, ink.brick),
    ]),
  ];
}
