import { castShadow, figure, poses } from '../figures.ts';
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
  return [ground(ink.sand), at(450, 300, [site], { turn: 16 }), gardener()];
}

function gardener(): Art {
  const barrow = [
    line('M18-52L70-10M40-32L36 0', ink.navy, 3),
    disc(52, -46, 10, ink.teal),
    disc(68, -44, 9, ink.coral),
    shape('M34-44H86L70-20H44Z', ink.cream),
    disc(72, -9, 10, ink.night),
    disc(72, -9, 3, ink.cream),
  ];
  const pushing = [barrow, figure(poses.walk, { top: ink.brick, hat: ink.cream })];
  return at(352, 400, [castShadow(pushing, ink.moss, -0.4, 0.14), pushing], { scale: 1.15 });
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
  return [rect(0, 0, 196, 228, ink.sage, 4), at(14, -8, shed), at(18, -6, appleTree, { scale: 0.95 })];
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
