import { lifebuoy } from '../boats.ts';
import { figure, figureFromAbove, poses, taper } from '../figures.ts';
import { ink, inkAt, type Ink } from '../inks.ts';
import { hatch, scatter, wavelets, wobble } from '../patterns.ts';
import {
  at,
  dashes,
  disc,
  ground,
  line,
  oval,
  ovalPath,
  radial,
  rect,
  shape,
  silhouette,
  within,
  type Art,
} from '../shapes.ts';

export function lido(): Art {
  const basin = 'M150 470V300A300 220 0 0 1 750 300V470Z';
  const sea = [
    ground(ink.deepTeal),
    wavelets([-20, 0, 920, 440], 90, ink.teal),
    dashes(ovalPath(450, 300, 342, 262), ink.cream, 3, 60, 18),
  ];
  const water = within(basin, [
    hatch(basin, ink.mist, 90, 100, 3),
    line(basin, ink.teal, 20),
    wavelets([150, 100, 600, 360], 36, ink.mist),
  ]);
  const swimmers = [
    at(300, 300, swimmer(ink.brick, ink.pink), { turn: 8, scale: 1.25 }),
    at(410, 200, swimmer(ink.navy, ink.coral), { turn: -6, scale: 1.25, flip: true }),
    at(510, 340, swimmer(ink.cream, ink.rust), { turn: 184, scale: 1.25 }),
    lifebuoy(630, 250, 27),
    at(630, 250, figureFromAbove(ink.navy, ink.rust), { turn: 130, scale: 1.2 }),
  ];
  const deck = [
    rect(0, 460, 900, 140, ink.pink),
    dashes('M0 466H900', ink.cream, 14, 28, 2),
    line('M205 440v34M229 440v34M205 446h24M205 456h24', ink.navy, 3),
    rect(662, 388, 28, 96, ink.teal),
    rect(654, 380, 28, 110, ink.coral, 3),
  ];
  const towels = [250, 400, 600].map((x, index) =>
    at(
      x,
      530,
      [
        rect(-24, -42, 48, 88, ink.cream),
        dashes('M0-42V46', inkAt([ink.teal, ink.coral], index), 48, 8),
        at(0, 38, figure(poses.stand, { top: ink.brick, trousers: ink.rust, skin: ink.rust }), {
          scale: 0.75,
        }),
      ],
      { turn: index * 14 - 12 },
    ),
  );
  return [
    sea,
    line(basin, ink.cream, 44),
    shape(basin, ink.aqua),
    water,
    swimmers,
    deck,
    towels,
    parasol(120, 520, ink.brick),
    parasol(500, 540, ink.navy),
    parasol(780, 515, ink.teal),
  ];
}

function swimmer(costume: Ink, skin: Ink): Art {
  const limbs = [
    line('M-10-20L-16-42L-11-66M10-20L25-10L24 10', skin, 6.5),
    taper([-5, 14], [-9, 66], 6.5, 2.8, skin),
    taper([5, 14], [10, 62], 6.5, 2.8, skin),
  ];
  const body = [
    limbs,
    oval(0, -17, 13, 9, skin),
    shape('M-11-16Q0-6 11-16L8 2L12 16L0 24L-12 16L-8 2Z', costume),
    oval(0, -32, 7.5, 9, costume),
  ];
  return [
    at(7, 9, silhouette(ink.teal, body)),
    line('M-34-30Q-10-110 30-34', ink.cream, 1.5),
    body,
    scatter([-18, 62, 36, 26], 10, (x, y, index) => disc(x, y, 1.5 + wobble(index) * 3, ink.cream)),
  ];
}

function parasol(x: number, y: number, colour: Ink): Art {
  return at(x, y, [
    disc(14, 16, 54, ink.coral),
    disc(0, 0, 54, ink.cream),
    radial(6, shape('M0 0L-14-52Q0-56 14-52Z', colour)),
    disc(0, 0, 4, ink.navy),
  ]);
}
