import { person, poses } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { masonry, wobble } from '../patterns.ts';
import { grasses } from '../plants.ts';
import {
  arch,
  at,
  dashes,
  disc,
  ground,
  line,
  ovalPath,
  rect,
  repeat,
  shape,
  within,
  type Art,
} from '../shapes.ts';

export function observatory(): Art {
  const starTrails = repeat(46, (orbit) => {
    const radius = 22 + orbit * 16;
    const trail = dashes(
      ovalPath(0, 0, radius),
      inkAt([ink.slate, ink.aqua, ink.slate, ink.cream, ink.teal, ink.coral], orbit),
      1 + wobble(orbit) * 1.8,
      radius * 0.45,
      radius * 0.6 + wobble(orbit + 5) * 90,
    );
    return at(650, 130, trail, { turn: orbit * 67 });
  });
  const hill = [
    shape('M0 470Q300 420 560 490T900 470V600H0Z', ink.deepTeal),
    shape('M0 540Q330 440 900 550V600H0Z', ink.navy),
    shape('M345 505h36L470 600H330Z', ink.coral),
  ];
  const watchers = [
    person(640, 540, 1.05, poses.point, {
      top: ink.coral,
      trousers: ink.aqua,
      skin: ink.pink,
      hat: ink.cream,
    }),
    person(680, 544, 0.68, poses.cheer, { top: ink.cream, trousers: ink.aqua, hat: ink.brick }),
  ];
  return [
    ground(ink.night),
    starTrails,
    disc(650, 130, 5, ink.cream),
    hill,
    at(360, 350, dome()),
    watchers,
    grasses([0, 600, 900, 10], 60, 46, [ink.night]),
  ];
}

function dome(): Art {
  const shell = 'M-160 0A160 160 0 0 1 160 0Z';
  const ribs = [50, 100, 138].map((across) => line(ovalPath(0, 0, across, 160), ink.aqua, 1.5));
  const slit = shape('M10-162Q70-110 74 0H134Q128-116 50-162Z', ink.navy);
  const telescope = at(
    88,
    -64,
    [
      rect(-14, -19, 130, 38, ink.coral),
      rect(-14, 6, 130, 13, ink.brick),
      rect(104, -25, 36, 50, ink.cream, 3),
      rect(30, -30, 50, 7, ink.cream),
      rect(40, -23, 6, 42, ink.navy),
    ],
    { turn: -40 },
  );
  const drum = [
    rect(-150, 0, 300, 156, ink.brick),
    rect(-150, 0, 70, 156, ink.rust),
    masonry([-150, 12, 300, 144], ink.rust),
    rect(-170, -4, 340, 16, ink.slate),
    arch(-18, 76, 40, 80, ink.cream),
    [-112, 80].map((x) => arch(x, 56, 24, 46, ink.pink)),
  ];
  return [
    shape(shell, ink.cream),
    within(shell, [shape('M0-160Q-100-130-100 0H-170V-170Z', ink.mist), ribs, slit]),
    telescope,
    drum,
  ];
}
