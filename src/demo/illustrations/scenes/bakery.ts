import { sashWindow } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink, inkAt, type Ink } from '../inks.ts';
import { masonry } from '../patterns.ts';
import { at, disc, grid, line, overprint, rect, repeat, ring, shape, type Art } from '../shapes.ts';

export function bakery(): Art {
  const shelves = grid(3, 3, (x, y) => [
    rect(22, 360 + y * 42, 186, 4, ink.navy),
    at(54 + x * 61, 360 + y * 42, loaf()),
  ]);
  const greens = grid(6, 3, (x, y) => [
    disc(40 + x * 30, 390 + y * 24, 12, inkAt([ink.coral, ink.sage, ink.brick], Math.floor(x / 2) + y)),
  ]);
  const shutter = [
    rect(14, 286, 292, 194, ink.sand),
    repeat(19, (slat) => rect(14, 292 + slat * 10, 292, 1.5, ink.slate)),
    at(
      90,
      370,
      [
        rect(-40, -28, 80, 56, ink.brick),
        ring(-18, 0, 9, ink.cream, 4),
        line('M-8 0H28v9M17 0v7', ink.cream, 4),
      ],
      { turn: -4 },
    ),
  ];
  const street = [
    at(-30, 0, [shop(ink.sage, ink.deepTeal, greens), awning(ink.teal)]),
    at(610, 0, [shop(ink.pink, ink.slate, ''), shutter]),
    at(290, 0, [shop(ink.brick, ink.navy, shelves), awning(ink.coral), at(160, 246, loaf(), { scale: 1.1 })]),
  ];
  const pavement = [
    rect(0, 480, 900, 120, ink.sand),
    rect(0, 560, 900, 8, ink.cream),
    rect(0, 568, 900, 32, ink.navy),
  ];
  const baguettes = [line('M22-62l6-26M18-62l-1-22', ink.coral, 4.5), rect(12, -70, 17, 20, ink.cream)];
  const shoppers = [
    person(
      562,
      492,
      1.5,
      poses.stand,
      { top: ink.cream, hat: ink.cream, longCoat: true, skin: ink.rust },
      'left',
    ),
    person(240, 545, 1.7, poses.walk, { top: ink.brick, longCoat: true }),
    person(740, 548, 1.7, poses.walk, { top: ink.teal, prop: baguettes, hair: ink.rust }),
  ];
  return [street, pavement, shoppers];
}

function shop(wall: Ink, paint: Ink, display: Art): Art {
  const upstairs = repeat(3, (bay) => [
    sashWindow(40 + bay * 94, 66, 52, 96),
    rect(34 + bay * 94, 166, 64, 12, paint),
    repeat(5, (bloom) => disc(42 + bay * 94 + bloom * 12, 162, 6, inkAt([ink.coral, ink.moss], bloom))),
  ]);
  return [
    rect(0, 0, 320, 480, wall),
    overprint(0.15, masonry([0, 0, 320, 210], ink.night, 12)),
    upstairs,
    rect(6, 208, 308, 272, paint),
    rect(0, 202, 320, 8, ink.cream),
    rect(22, 290, 186, 166, ink.cream),
    display,
    rect(230, 300, 70, 180, ink.teal),
    rect(240, 312, 50, 90, ink.mist),
  ];
}

function awning(stripe: Ink): Art {
  return repeat(10, (panel) =>
    shape(
      `M${14 + panel * 29.2} 258h29.2L${32 + panel * 32} 304a16 14 0 0 1-32 0Z`,
      inkAt([stripe, ink.cream], panel),
    ),
  );
}

function loaf(): Art {
  return [
    shape('M-26 0C-30-34 30-34 26 0Z', ink.coral),
    line('M-14-10l6-8M-3-10l6-10M8-9l6-8', ink.cream, 2.5),
  ];
}
