import { gulls } from '../birds.ts';
import { railing, terrace } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { halftone, masonry, scatter, swell, wobble } from '../patterns.ts';
import { at, disc, ground, line, rect, repeat, shape, within, type Art } from '../shapes.ts';

export function seaWall(): Art {
  const storm = [
    ground(ink.slate),
    halftone([0, 0, 900, 220], ink.navy, 'top'),
    scatter([0, 0, 940, 420], 110, (x, y) => line(`M${x} ${y}l14 26`, ink.aqua, 1)),
  ];
  const town = at(700, 380, terrace(3, [ink.pink, ink.cream, ink.coral], 0, ink.night), { scale: 1.45 });
  const warden = person(
    672,
    380,
    0.85,
    poses.point,
    { top: ink.coral, hat: ink.coral, skin: ink.pink, longCoat: true },
    'left',
  );
  return [
    storm,
    town,
    warden,
    breaker(),
    wall(),
    swell(530, 110, ink.cream, 20),
    swell(542, 110, ink.deepTeal, 20),
    swell(578, 110, ink.night, 70),
    gulls([640, 90, 190, 100], 4, ink.cream),
  ];
}

function breaker(): Art {
  const body =
    'M0 400C130 370 170 110 390 96C520 90 590 170 570 250C540 190 450 190 430 270C410 370 500 460 640 470V600H0Z';
  const streaks = repeat(8, (streak) =>
    line(
      `M${streak * 52 - 30} ${470 + streak * 14}C${170 + streak * 32} ${420 + streak * 8} ${190 + streak * 22} ${130 + streak * 14} ${400 + streak * 8} ${124 + streak * 10}`,
      inkAt([ink.aqua, ink.deepTeal], streak),
      streak % 2 ? 14 : 4,
    ),
  );
  const foam = repeat(26, (index) => {
    const angle = Math.PI * (1.1 + index * 0.04);
    const radius = 9 + 25 * Math.sin((index / 26) * 2.7) * (0.6 + wobble(index) * 0.5);
    const [x, y] = [405 + Math.cos(angle) * 175, 225 + Math.sin(angle) * 125];
    return [disc(x - 5, y + radius * 0.7, radius, ink.aqua), disc(x, y, radius, ink.cream)];
  });
  const spray = scatter([490, 70, 170, 270], 60, (x, y, index) =>
    disc(x, y, 1.5 + wobble(index + 8) * 4, ink.cream),
  );
  return [shape(body, ink.teal), within(body, streaks), foam, spray];
}

function wall(): Art {
  const face = 'M590 392H900V600H480Q650 500 590 392Z';
  return [
    shape(face, ink.brick),
    within(face, masonry([470, 392, 430, 220], ink.rust, 24)),
    rect(578, 378, 322, 18, ink.sand),
    railing(600, 378, 300, 34, ink.night),
  ];
}
