import { fish } from '../fish.ts';
import { ink, inkAt, type Ink } from '../inks.ts';
import { scatter, wobble } from '../patterns.ts';
import {
  at,
  dashes,
  disc,
  grid,
  ground,
  line,
  mirrored,
  oval,
  ovalPath,
  rect,
  repeat,
  shape,
  type Art,
} from '../shapes.ts';

export function fishMarket(): Art {
  const floor = grid(18, 14, (x, y) => rect(x * 70 - 630, y * 70 - 490, 67, 67, ink.slate));
  const mackerel = (back: Ink, belly: Ink): Art =>
    repeat(5, (row) =>
      at(row % 2 ? 8 : -8, row * 34 - 68, fish(back, belly), {
        scale: 2.1,
        flip: row % 2 === 1,
        turn: wobble(row) * 8 - 4,
      }),
    );
  const crabs = [at(-58, -32, crab(), { turn: -20 }), at(58, 38, crab(), { turn: 150 })];
  const catches = [
    mackerel(ink.teal, ink.cream),
    mackerel(ink.brick, ink.pink),
    scallops(),
    crabs,
    mackerel(ink.navy, ink.aqua),
    mackerel(ink.coral, ink.cream),
    mackerel(ink.brick, ink.pink),
    scallops(),
    mackerel(ink.teal, ink.cream),
  ];
  const lots = catches.map((contents, lot) =>
    at((lot % 3) * 310 - 310, Math.floor(lot / 3) * 250 - 250, crate(contents, lot), {
      turn: wobble(lot + 4) * 6 - 3,
    }),
  );
  return [ground(ink.navy), at(450, 300, [floor, lots], { turn: -10 })];
}

function crate(contents: Art, lot: number): Art {
  const ice = scatter([-122, -92, 236, 176], 70, (x, y, index) =>
    at(x, y, rect(0, 0, 10, 8, inkAt([ink.cream, ink.aqua], index), 2), { turn: index * 37 }),
  );
  const ticket = [
    rect(-24, -17, 48, 34, ink.cream),
    repeat(1 + (lot % 4), (tally) => line(`M${tally * 9 - 14}-9v18`, ink.brick, 3)),
  ];
  return [
    rect(-128, -96, 280, 220, ink.night, 10),
    rect(-140, -110, 280, 220, inkAt([ink.coral, ink.teal, ink.sand, ink.teal, ink.brick], lot), 10),
    rect(-127, -97, 254, 194, ink.mist, 4),
    ice,
    contents,
    at(108, -92, ticket, { turn: 18 }),
  ];
}

function crab(): Art {
  const legs = repeat(4, (leg) => at(24, 4, line('M0 0L28-4L42 8', ink.rust, 5), { turn: leg * 20 - 8 }));
  const claw = [
    line('M26-12L48-28L40-42', ink.brick, 9),
    shape('M46-38Q42-66 12-58L28-50L14-44Q32-30 46-38Z', ink.rust),
  ];
  return [
    mirrored(0, [legs, claw, disc(8, -28, 3, ink.night)]),
    oval(0, 0, 41, 28, ink.brick),
    dashes(ovalPath(0, 0, 34, 21), ink.coral, 4, 3, 4),
  ];
}

function scallops(): Art {
  const shell = [
    shape('M-12 28H12L8 18L32-6Q26-30 0-30T-32-6L-8 18Z', ink.coral),
    repeat(5, (rib) => at(0, 22, line('M0-6V-44', ink.cream, 2), { turn: rib * 16 - 32 })),
  ];
  return grid(3, 3, (x, y) => at(x * 78 - 78, y * 60 - 60, shell, { turn: wobble(x + y * 3) * 90 - 45 }));
}
