import { sailingBoat, trawler } from '../boats.ts';
import { church, streetLamp } from '../buildings.ts';
import { bunting } from '../bunting.ts';
import { person, poses, townsperson } from '../figures.ts';
import { ink } from '../inks.ts';
import { halftone, masonry, reflection, ripples, wobble } from '../patterns.ts';
import {
  at,
  dashes,
  ground,
  line,
  mirrored,
  pathThrough,
  rect,
  repeat,
  shape,
  type Art,
  type Point,
} from '../shapes.ts';
import { cloud } from '../sky.ts';

export function swingBridge(): Art {
  const sky = [
    ground(ink.mist),
    halftone([0, 170, 900, 130], ink.cream),
    rect(0, 300, 900, 90, ink.cream),
    cloud(130, 130, 0.9, ink.cream),
    cloud(770, 90, 0.7, ink.cream),
  ];
  const town = [
    shape('M0 220Q200 230 380 380H520Q700 220 900 200V400H0Z', ink.aqua),
    at(770, 240, church(ink.aqua, ink.aqua), { scale: 0.7 }),
  ];
  const river = [
    rect(0, 380, 900, 220, ink.teal),
    ripples([0, 390, 900, 210], 50, ink.aqua),
    reflection(450, 452, 170, 9, ink.deepTeal),
  ];
  const boat = [
    at(640, 540, trawler(ink.navy), { scale: 1.05, flip: true }),
    reflection(650, 546, 230, 4, ink.cream),
  ];
  const walkers = repeat(13, (index) =>
    person(
      130 + index * 52 + wobble(index) * 20,
      322,
      0.46,
      index % 3 ? poses.walk : poses.wave,
      townsperson(index, [ink.navy, ink.teal, ink.coral]),
    ),
  );
  const flags = mirrored(450, bunting([20, 240], [450, 92], 26, [ink.navy, ink.coral, ink.teal], 16));
  return [
    sky,
    town,
    river,
    flags,
    walkers,
    pivot(),
    mirrored(450, [abutment(), halfSpan()]),
    cabin(),
    boat,
    sailingBoat(230, 530, 1.2, ink.cream, ink.brick),
  ];
}

function halfSpan(): Art {
  const chord = (post: number): Point => [90 + post * 60, 282 - post * 12 - post * post * 1.1];
  const bays = repeat(6, (bay) => [
    line(pathThrough(chord(bay), chord(bay + 1)), ink.brick, 12),
    line(pathThrough([90 + bay * 60, 326], chord(bay), [150 + bay * 60, 326], chord(bay + 1)), ink.brick, 5),
  ]);
  return [
    bays,
    rect(82, 322, 369, 24, ink.brick),
    rect(82, 344, 369, 7, ink.rust),
    dashes('M90 334H450', ink.pink, 3, 3, 11),
  ];
}

function abutment(): Art {
  return [
    rect(0, 326, 80, 130, ink.navy),
    masonry([0, 330, 80, 126], ink.slate),
    at(22, 326, streetLamp(ink.navy), { scale: 0.6 }),
  ];
}

function pivot(): Art {
  return [
    rect(400, 350, 100, 22, ink.night),
    dashes('M404 362H500', ink.cream, 10, 4, 6),
    rect(375, 372, 150, 76, ink.navy),
    masonry([375, 374, 150, 74], ink.slate),
  ];
}

function cabin(): Art {
  return [
    line('M450 90V130', ink.navy, 3),
    rect(414, 136, 72, 44, ink.navy),
    repeat(3, (pane) => rect(421 + pane * 21, 144, 16, 18, ink.cream)),
    shape('M402 138L450 112L498 138Z', ink.brick),
  ];
}
