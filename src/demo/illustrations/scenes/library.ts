import { sailingBoat } from '../boats.ts';
import { person, poses } from '../figures.ts';
import { ink, inkAt, type Inks } from '../inks.ts';
import { ripples, wobble } from '../patterns.ts';
import {
  arch,
  archPath,
  at,
  dashes,
  disc,
  grid,
  ground,
  line,
  mirrored,
  rect,
  repeat,
  shape,
  within,
  type Art,
} from '../shapes.ts';

export function library(): Art {
  const view = archPath(330, 50, 240, 320);
  const window = [
    arch(318, 38, 264, 340, ink.cream),
    within(view, [
      rect(330, 50, 240, 320, ink.pink),
      disc(490, 210, 46, ink.coral),
      rect(330, 250, 240, 120, ink.teal),
      sailingBoat(410, 270, 0.9, ink.cream),
      ripples([330, 270, 240, 90], 12, ink.aqua),
    ]),
    line('M450 50V370M330 170H570M450 170L366 86M450 170L534 86', ink.cream, 4),
  ];
  const floor = [rect(0, 480, 900, 120, ink.rust), shape('M330 480H570L700 600H200Z', ink.brick)];
  const ladder = [
    line('M760 60L800 500M806 60L846 500', ink.cream, 5),
    repeat(10, (rung) => line(`M${763 + rung * 3.7} ${90 + rung * 41}h46`, ink.cream, 4)),
  ];
  const readers = [
    chair(240, false),
    chair(660, true),
    person(240, 552, 2.9, poses.sit, { top: ink.coral, skin: ink.pink, hair: ink.cream }),
    person(660, 552, 2.9, poses.sit, { top: ink.aqua, skin: ink.rust }, 'left'),
  ];
  return [ground(ink.deepTeal), window, bookcase(0), bookcase(620), floor, ladder, readers, desk()];
}

function bookcase(left: number): Art {
  const spines: Inks = [ink.brick, ink.teal, ink.slate, ink.sand, ink.rust, ink.moss, ink.slate];
  const books = grid(17, 6, (place, shelf) => {
    const seed = left + shelf * 17 + place;
    const height = 44 + wobble(seed) * 20;
    const [x, foot] = [left + 6 + place * 16, 78 + shelf * 79];
    return seed % 13
      ? [
          rect(x, foot - height, 14, height, inkAt(spines, Math.floor(wobble(seed + 99) * 7))),
          rect(x + 3, foot - height + 8, 8, 3, ink.pink),
        ]
      : '';
  });
  return [
    rect(left, 0, 280, 480, ink.night),
    books,
    repeat(6, (shelf) => rect(left, 78 + shelf * 79, 280, 7, ink.navy)),
  ];
}

function chair(x: number, flip: boolean): Art {
  return at(x, 552, line('M-40-150L-30-68H36V0M-30-68L-38 0', ink.sand, 7), { flip });
}

function desk(): Art {
  const page = [
    shape('M0 0Q-30-12-66-4L-60-74Q-28-84 0-70Z', ink.cream),
    repeat(5, (row) => line(`M-53 ${row * 11 - 62}q5-6 10-1t10-1t10 0t12 1`, ink.navy, 1.4)),
  ];
  const log = at(385, 428, [
    rect(-72, -70, 144, 72, ink.brick, 3),
    mirrored(0, page),
    line('M0 0V-70', ink.sand, 2),
  ]);
  const screen = [
    rect(478, 340, 100, 76, ink.night, 5),
    rect(520, 414, 16, 16, ink.night),
    repeat(5, (row) =>
      dashes(`M488 ${354 + row * 12}h${row === 4 ? 40 : 80}`, ink.aqua, 3.5, 12 + row * 3, 4),
    ),
  ];
  return [log, screen, rect(290, 428, 320, 16, ink.sand), line('M340 448V556M560 448V556', ink.night, 11)];
}
