import { cottage } from '../buildings.ts';
import { ink } from '../inks.ts';
import { halftone, wobble } from '../patterns.ts';
import {
  archPath,
  at,
  dashes,
  disc,
  ground,
  line,
  ovalPath,
  overprint,
  rect,
  repeat,
  shape,
  within,
  type Art,
} from '../shapes.ts';
import { cloud, stars } from '../sky.ts';

export function nightTrain(): Art {
  const sky = [
    ground(ink.navy),
    stars([0, 0, 900, 250], 70),
    disc(560, 200, 142, ink.pink),
    within(ovalPath(560, 200, 142), halftone([410, 130, 300, 170], ink.coral)),
    cloud(250, 120, 0.9, ink.slate),
  ];
  const valley = [
    shape('M0 330L150 230L330 350L480 300L640 370L800 240L900 300V600H0Z', ink.slate),
    shape('M0 440Q200 380 430 470T900 420V600H0Z', ink.deepTeal),
    shape('M480 470Q380 500 470 530T380 600H560Q640 540 520 515T500 470Z', ink.pink),
  ];
  const forest = repeat(26, (index) => {
    const x = index * 36;
    return at(x, 610, shape('M0-100L16-60H8L24-26H14L30 0H-30L-14-26H-24L-8-60H-16Z', ink.night), {
      scale: 0.3 + Math.abs(x - 470) / 380 + wobble(index) * 0.3,
    });
  });
  return [
    sky,
    valley,
    at(262, 520, cottage(ink.navy, ink.night, ink.cream), { scale: 0.55 }),
    viaduct(),
    at(0, 292, train()),
    forest,
  ];
}

function viaduct(): Art {
  const openings = Array.from({ length: 7 }, (_, span) => archPath(span * 150 - 56, 334, 112, 266));
  const voussoirs = repeat(7, (span) =>
    dashes(`M${span * 150 - 63} 390a63 63 0 0 1 126 0`, ink.aqua, 10, 7, 3),
  );
  return [
    shape(`M-100 300H1000V600H-100Z${openings.join('')}`, ink.teal),
    voussoirs,
    repeat(6, (pier) => [
      rect(pier * 150 + 82, 396, 12, 204, ink.navy),
      rect(pier * 150 + 52, 392, 46, 7, ink.aqua),
    ]),
    rect(0, 294, 900, 12, ink.night),
  ];
}

function train(): Art {
  const carriages = repeat(3, (car) =>
    at(car * 190 - 20, 0, [
      rect(0, -62, 184, 54, ink.brick, 8),
      rect(2, -66, 180, 11, ink.night, 5),
      rect(0, -22, 190, 3, ink.pink),
      repeat(6, (berth) =>
        rect(12 + berth * 28, -48, 20, 19, (berth + car) % 4 === 3 ? ink.navy : ink.cream, 3),
      ),
      [22, 42, 142, 162].map((x) => disc(x, -5, 8, ink.night)),
    ]),
  );
  const engine = [
    shape('M550-8V-66H680Q716-62 736-24Q740-8 722-8Z', ink.night),
    shape('M672-54H696L714-34H672Z', ink.cream),
    rect(550, -24, 180, 5, ink.brick),
    line('M590-66l20-14l-16-12h26', ink.night, 2.5),
    [574, 596, 680, 702].map((x) => disc(x, -5, 9, ink.night)),
  ];
  return [overprint(0.7, shape('M732-22L900-56V0Z', ink.cream)), carriages, engine];
}
