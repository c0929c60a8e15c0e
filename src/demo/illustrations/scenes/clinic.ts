import { church, terrace } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink } from '../inks.ts';
import { halftone, hatch } from '../patterns.ts';
import { tree } from '../plants.ts';
import { at, disc, ground, line, oval, rect, shape, within, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

export function clinic(): Art {
  const field = 'M0 250Q220 130 480 220T900 170V460H0Z';
  const hills = [
    ground(ink.aqua),
    cloud(450, 100, 1, ink.cream),
    shape(field, ink.sage),
    hatch(field, ink.moss, 18, 14),
    shape('M0 330Q400 230 900 320V470H0Z', ink.moss),
  ];
  const village = [
    at(660, 330, church(ink.cream, ink.navy), { scale: 1.45 }),
    at(-30, 430, terrace(2, [ink.pink, ink.cream], 0, ink.rust), { scale: 1.7 }),
    tree(850, 450, 2.2),
    tree(260, 300, 1.2, ink.teal),
  ];
  const lane = [
    rect(0, 430, 900, 170, ink.sand),
    halftone([0, 545, 900, 55], ink.pink),
    shape('M190 510H610L740 556H300Z', ink.slate),
  ];
  const patients = [
    person(640, 524, 1.5, poses.hold, {
      top: ink.teal,
      trousers: ink.teal,
      skin: ink.rust,
      prop: rect(19, -80, 11, 15, ink.cream),
    }),
    person(
      730,
      528,
      1.4,
      poses.walk,
      { top: ink.brick, longCoat: true, hair: ink.cream, prop: line('M17-54q5-5 7 1L28 0', ink.night, 2) },
      'left',
    ),
    person(805, 536, 1.48, poses.stand, { top: ink.navy, hat: ink.coral }, 'left'),
    person(845, 540, 0.9, poses.wave, { top: ink.coral }, 'left'),
  ];
  return [hills, village, lane, at(590, 512, van(), { flip: true }), patients];
}

function van(): Art {
  const body = 'M0-30V-205Q0-225 20-225H290Q312-225 324-204L364-130Q420-120 420-84V-30Z';
  const livery = within(body, [rect(0, -92, 420, 62, ink.teal), rect(0, -101, 420, 5, ink.coral)]);
  const cross = [
    disc(190, -158, 48, ink.teal),
    rect(179, -190, 22, 64, ink.cream),
    rect(158, -169, 64, 22, ink.cream),
  ];
  const door = [
    rect(34, -200, 66, 166, ink.navy, 5),
    shape('M38-196H72Q70-130 38-100Z', ink.pink),
    rect(26, -32, 82, 8, ink.night),
  ];
  const cab = [
    shape('M274-200H308L344-132H274Z', ink.navy),
    line('M262-204V-40M274-116h18', ink.aqua, 2.5),
    oval(412, -92, 7, 12, ink.pink),
    rect(386, -44, 44, 15, ink.navy, 5),
  ];
  const wheels = [150, 336].map((x) => [
    disc(x, -32, 36, ink.night),
    disc(x, -32, 18, ink.cream),
    disc(x, -32, 6, ink.brick),
  ]);
  return [rect(110, -238, 90, 16, ink.navy, 5), shape(body, ink.cream), livery, cross, door, cab, wheels];
}
