import { castShadow, figure, figureFromAbove, poses, townsperson } from '../figures.ts';
import { ink, inkAt, type Ink } from '../inks.ts';
import { wobble } from '../patterns.ts';
import {
  at,
  dashes,
  disc,
  grid,
  line,
  oval,
  overprint,
  rect,
  ring,
  type Art,
  type Point,
} from '../shapes.ts';

const home: Point[] = [
  [-250, 30],
  [-130, -130],
  [-70, 140],
  [20, -14],
];
const away: Point[] = [
  [120, 130],
  [130, -110],
  [-100, 0],
  [262, 70],
];

export function pitch(): Art {
  const turf = rect(-630, -500, 1260, 1000, ink.moss);
  const mowing = overprint(0.28, dashes('M-630 0H630', ink.sage, 1000, 70));
  const markings = [
    line(
      'M320-500V500M320-190H90V190H320M320-90H240V90H320M90-70A95 95 0 0 0 90 70M-340-500V500',
      ink.cream,
      5,
    ),
    ring(-340, 0, 110, ink.cream, 5),
    disc(155, 0, 5, ink.cream),
  ];
  const goal = [
    grid(5, 14, (x, y) => line(`M${320 + x * 9} ${y * 9 - 63}h9v9h-9Z`, ink.mist, 1)),
    line('M320-63h45V63h-45Z', ink.cream, 4),
  ];
  const shot = [
    dashes('M70-14Q190-70 290-42', ink.cream, 3, 9),
    oval(310, -22, 11, 7, ink.deepTeal),
    disc(298, -40, 10, ink.cream),
    disc(298, -40, 4, ink.navy),
  ];
  const terraceSeats = [
    rect(390, -500, 300, 1000, ink.navy),
    dashes('M392-500V500', ink.cream, 10, 70, 6),
    grid(6, 30, (row, seat) =>
      at(
        422 + row * 28,
        seat * 28 - 420,
        figureFromAbove(inkAt([ink.brick, ink.cream, ink.coral], Math.floor(wobble(seat * 7 + row) * 3))),
        { scale: 0.8, flip: true },
      ),
    ),
  ];
  return at(
    400,
    310,
    [
      turf,
      mowing,
      markings,
      goal,
      team(home, ink.brick, false),
      team(away, ink.cream, true),
      shot,
      terraceSeats,
    ],
    { turn: -14 },
  );
}

function team(positions: Point[], shirt: Ink, flip: boolean): Art {
  return positions.map(([x, y], index) => {
    const runner = figure(poses.run, {
      ...townsperson(index, [shirt]),
      longCoat: false,
      trousers: flip ? ink.navy : ink.cream,
    });
    return at(x, y + 20, [castShadow(runner, ink.deepTeal, flip ? 0.6 : -0.6, 0.5), runner], {
      scale: 1.15,
      turn: 14,
      flip,
    });
  });
}
