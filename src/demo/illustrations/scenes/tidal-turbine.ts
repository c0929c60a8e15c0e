import { trawler } from '../boats.ts';
import { taper } from '../figures.ts';
import { bubbles, fish, shoal } from '../fish.ts';
import { ink } from '../inks.ts';
import { halftone, swell } from '../patterns.ts';
import { grasses } from '../plants.ts';
import {
  at,
  dashes,
  disc,
  ground,
  line,
  overprint,
  radial,
  rect,
  repeat,
  shape,
  silhouette,
  within,
  type Art,
} from '../shapes.ts';

export function tidalTurbine(): Art {
  const surface = [
    ground(ink.pink),
    at(700, 78, trawler(ink.brick), { scale: 0.36 }),
    swell(70, 50, ink.teal),
  ];
  const depths = [
    overprint(
      0.2,
      repeat(4, (ray) => shape(`M${180 + ray * 170} 80h60L${60 + ray * 190} 560h-130Z`, ink.aqua)),
    ),
    halftone([0, 300, 900, 160], ink.deepTeal),
    rect(0, 460, 900, 140, ink.deepTeal),
  ];
  const current = repeat(5, (stream) =>
    dashes(`M0 ${170 + stream * 55}q150-40 300 0t300 0t300 0`, ink.aqua, 1.6, 120 + stream * 23, 70),
  );
  const distant = [
    at(150, 390, silhouette(ink.navy, turbine(50)), { scale: 0.42 }),
    at(780, 370, silhouette(ink.navy, turbine(5)), { scale: 0.52 }),
  ];
  const bed = [
    shape('M0 520Q160 480 340 530T900 500V600H0Z', ink.night),
    line('M480 556Q600 590 700 555T900 560', ink.coral, 4),
  ];
  const weed = [
    grasses([0, 590, 220, 20], 16, 190, [ink.moss, ink.sage, ink.teal]),
    grasses([740, 590, 160, 20], 12, 150, [ink.coral, ink.brick]),
  ];
  const life = [
    shoal([90, 150, 230, 130], 24, ink.pink),
    at(670, 260, fish(ink.navy, ink.cream), { turn: -10 }),
    at(740, 200, fish(ink.navy, ink.cream), { scale: 0.7, turn: -10 }),
    bubbles([560, 110, 60, 120], 8),
  ];
  return [surface, depths, current, distant, bed, at(450, 285, turbine(18)), weed, life];
}

function turbine(turn: number): Art {
  const outline = 'M-10-20Q-40-60-26-110L-4-198Q6-204 9-192L14-20Z';
  const rotorBlade = [
    shape(outline, ink.cream),
    within(outline, [rect(2, -210, 20, 200, ink.mist), rect(-40, -210, 80, 48, ink.coral)]),
  ];
  const stand = [
    shape('M-4 0H36L44 220H-12Z', ink.brick),
    shape('M20 0H36L44 220H22Z', ink.rust),
    line('M16 170L-80 262M16 170L112 262M16 210V266', ink.brick, 15),
    rect(-110, 256, 252, 18, ink.slate),
  ];
  return [
    stand,
    taper([0, 0], [84, -10], 42, 28, ink.brick),
    at(0, 0, radial(3, rotorBlade), { turn }),
    disc(0, 0, 33, ink.navy),
    disc(-5, 0, 21, ink.coral),
  ];
}
