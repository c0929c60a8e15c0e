import { sailingBoat } from '../boats.ts';
import { person, poses } from '../figures.ts';
import { ink } from '../inks.ts';
import { swell, wobble } from '../patterns.ts';
import {
  arch,
  at,
  disc,
  ground,
  line,
  mirrored,
  oval,
  overprint,
  rect,
  repeat,
  shape,
  within,
  type Art,
} from '../shapes.ts';
import { crescent, stars } from '../sky.ts';

export function theatre(): Art {
  const set = [
    ground(ink.navy),
    stars([180, 90, 540, 200], 36),
    line('M600 0V150', ink.aqua, 1),
    crescent(598, 178, 1.2),
    swell(360, 60, ink.deepTeal),
    sailingBoat(280, 402, 1, ink.aqua, ink.night),
    swell(392, 60, ink.teal, 30),
  ];
  const boards = [
    rect(0, 430, 900, 70, ink.coral),
    repeat(19, (plank) => line(`M${plank * 50} 430L${plank * 64 - 126} 500`, ink.brick, 1.5)),
  ];
  const spotlight = [
    overprint(0.55, shape('M425 0h50L590 462H310Z', ink.aqua)),
    oval(450, 462, 140, 23, ink.cream),
  ];
  const players = [
    person(405, 464, 1.85, poses.wave, { top: ink.cream, longCoat: true, skin: ink.rust }),
    person(
      515,
      464,
      1.75,
      poses.hold,
      { top: ink.coral, trousers: ink.night, skin: ink.pink, hat: ink.night },
      'left',
    ),
  ];
  const pelmet = repeat(7, (swag) => [
    oval(swag * 150, 20, 92, 68, ink.pink),
    oval(swag * 150, 14, 92, 68, ink.rust),
    line(`M${swag * 150 - 60} 24q60 70 120 0`, ink.brick, 4),
  ]);
  return [
    set,
    boards,
    spotlight,
    players,
    mirrored(450, curtain()),
    pelmet,
    rect(0, 498, 900, 102, ink.rust),
    repeat(12, (lamp) => arch(44 + lamp * 72, 486, 20, 13, ink.cream)),
    audience(),
  ];
}

function curtain(): Art {
  const drape = 'M0 0H310Q290 240 130 350Q176 420 180 498H0Z';
  const folds = repeat(6, (fold) =>
    shape(
      `M${20 + fold * 48} 0q${-fold * 3} 240 ${-fold * 28} 350q${fold * 7} 80 ${fold * 8} 150h12q0-70 ${-fold * 8 - 8}-150q${fold * 26} -100 ${fold * 28 + 16}-350Z`,
      ink.rust,
    ),
  );
  return [
    shape(drape, ink.brick),
    within(drape, folds),
    line('M0 330Q70 366 132 350V390', ink.pink, 7),
    shape('M132 382l12 36h-24Z', ink.pink),
  ];
}

function audience(): Art {
  return repeat(14, (seat) =>
    at(seat * 68 + 10, 540 + wobble(seat) * 20, [
      oval(0, 0, 18, 22, ink.night),
      oval(0, 58, 40, 42, ink.night),
      seat % 3 ? '' : disc(4, -24, 9, ink.night),
    ]),
  );
}
