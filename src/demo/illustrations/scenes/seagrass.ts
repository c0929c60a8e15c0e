import { figure, taper, type Pose } from '../figures.ts';
import { bubbles, shoal } from '../fish.ts';
import { ink } from '../inks.ts';
import { halftone } from '../patterns.ts';
import { grasses } from '../plants.ts';
import { at, disc, grid, ground, line, overprint, rect, repeat, shape, type Art } from '../shapes.ts';
import { sunburst } from '../sky.ts';

// oxfmt-ignore
const finning: Pose = {
  shoulder: [24, 10], hip: [0, 0],
  arms: [[[38, 17], [51, 24]], [[27, 25], [41, 32]]],
  legs: [[[-23, -3], [-42, -15]], [[-20, -12], [-33, -31]]],
};

export function seagrass(): Art {
  const shallows = [
    ground(ink.aqua),
    overprint(0.55, sunburst(620, -200, 36, ink.mist)),
    halftone([0, 330, 900, 170], ink.teal),
    shoal([560, 80, 280, 110], 20, ink.teal),
  ];
  const bed = [
    grasses([0, 520, 900, 10], 70, 170, [ink.teal, ink.deepTeal]),
    shape('M0 510Q450 450 900 510V600H0Z', ink.sand),
    halftone([0, 550, 900, 50], ink.pink),
  ];
  const seedlings = grid(6, 2, (x, y) =>
    grasses([290 + x * 58 + y * 25, 515 + y * 40, 10, 2], 4, 50, [ink.moss, ink.deepTeal]),
  );
  const meadow = [
    grasses([-20, 600, 240, 20], 30, 350, [ink.deepTeal, ink.moss, ink.sage]),
    grasses([730, 600, 180, 20], 24, 440, [ink.deepTeal, ink.moss, ink.navy]),
  ];
  return [
    shallows,
    bed,
    seedlings,
    meadow,
    at(365, 255, diver(), { scale: 3.3, turn: 8 }),
    bubbles([490, 60, 50, 200], 14),
    at(690, 330, seahorse(), { scale: 1.15 }),
  ];
}

function diver(): Art {
  const fin = shape('M4-3L-24-9Q-20 0-24 8L4 4Z', ink.brick);
  const tank = [
    taper([2, -10], [22, -2], 5.5, 5.5, ink.cream),
    line('M9-12l-4 9M18-9l-4 9', ink.brick, 2),
    line('M27 0Q48-2 42 22', ink.night, 1.3),
  ];
  const body = figure(finning, { top: ink.navy, skin: ink.pink, prop: tank });
  const mask = [
    line('M32 13l9 2', ink.brick, 1.6),
    rect(39, 12, 7, 6, ink.brick, 2),
    rect(40.2, 13.2, 4.6, 3.6, ink.cream, 1),
  ];
  return [
    body,
    at(-40, -14, fin, { turn: 25, scale: 1.15 }),
    at(-31, -29, fin, { turn: 48, scale: 1.15 }),
    mask,
    grasses([41, 38, 2, 1], 3, 17, [ink.moss]),
  ];
}

function seahorse(): Art {
  const body =
    'M-4-70Q24-76 24-46Q22-30 26-10Q28 14 14 40L4 38Q4 24-10 14Q-30-4-12-28Q-2-38-8-42L-38-34L-41-44L-20-54Q-16-66-4-70Z';
  return [
    shape('M22-14L46-22Q52-2 42 14L20 8Z', ink.pink),
    shape('M-6-68l2-14l8 9l9-9l2 12l13-1l-5 14Z', ink.brick),
    line('M10 34C0 60 12 80-8 82C-26 82-24 60-10 64', ink.coral, 9),
    shape(body, ink.coral),
    repeat(6, (rib) => line(`M${Math.abs(rib - 2) * 3 - 12} ${rib * 8 - 24}h20`, ink.cream, 1.8)),
    disc(-4, -55, 3.4, ink.night),
  ];
}
