import { gulls } from '../birds.ts';
import { terrace, truss } from '../buildings.ts';
import { ink, type Ink, type Inks } from '../inks.ts';
import { tree } from '../plants.ts';
import { at, ground, line, rect, repeat, shape, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

export function housing(): Art {
  const sky = [
    ground(ink.mist),
    cloud(150, 240, 1.9, ink.cream),
    gulls([110, 70, 160, 80], 4, ink.navy),
    cloud(800, 70, 0.7, ink.cream),
  ];
  return [
    sky,
    crane(),
    at(420, 282, timberFrame(), { scale: 1.2 }),
    street(-20, 385, 1.1, 6, [ink.cream, ink.pink, ink.teal], ink.sage),
    at(610, 265, terrace(5, [ink.pink, ink.cream, ink.coral], 11), { scale: 1.1 }),
    street(-40, 515, 1.4, 12, [ink.brick, ink.cream, ink.aqua, ink.coral, ink.sand], ink.moss),
    street(130, 630, 1.75, 8, [ink.pink, ink.teal, ink.cream, ink.brick], ink.deepTeal),
    tree(70, 630, 1.6, ink.sage, ink.teal),
    tree(740, 640, 1.1, ink.sage, ink.moss),
    tree(835, 630, 1.4, ink.sage, ink.moss),
  ];
}

/** A terrace and the slope it climbs. */
function street(x: number, y: number, scale: number, houses: number, walls: Inks, slope: Ink): Art {
  const steps = repeat(houses, (house) => rect(house * 62, -house * 12, 86, 16, ink.rust));
  return at(
    x,
    y,
    [
      steps,
      terrace(houses, walls, 12),
      shape('M-124 26L930-178V400H-124Z', slope),
      line('M-124 26L930-178', ink.cream, 3),
    ],
    { scale },
  );
}

function timberFrame(): Art {
  const frame = line(
    'M0 20V-52L30-80L60-52V10M0-52H60M0-26H60M20-52V14M40-52V12M30-80V-52M0-26L20-52',
    ink.brick,
    3,
  );
  return [frame, at(66, -12, frame)];
}

function crane(): Art {
  const load = [
    line('M390 104V140L366 170M390 140L414 170', ink.navy, 1.5),
    line('M354 186L390 156L426 186ZM390 156v30', ink.brick, 4),
  ];
  return [
    at(600, 300, truss(11, 20, ink.navy), { turn: -90 }),
    at(320, 104, truss(24, 16, ink.navy)),
    line('M350 88L590 52L696 88M590 52V88', ink.navy, 2),
    rect(664, 100, 38, 28, ink.brick),
    rect(556, 106, 28, 24, ink.coral),
    load,
  ];
}
