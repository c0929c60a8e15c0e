import { bunting } from '../bunting.ts';
import { person, poses, townsperson, type Pose } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { wobble } from '../patterns.ts';
import { tree } from '../plants.ts';
import { arch, at, disc, ground, line, mirrored, rect, repeat, shape, within, type Art } from '../shapes.ts';
import { sunburst } from '../sky.ts';

export function festival(): Art {
  const park = [
    ground(ink.cream),
    sunburst(450, 330, 22, ink.pink),
    tree(70, 480, 3),
    tree(835, 480, 3.2),
    rect(0, 450, 900, 150, ink.sage),
  ];
  const flags = mirrored(450, [
    bunting([-10, 50], [450, 62], 50, [ink.brick, ink.teal, ink.navy]),
    bunting([-10, 230], [190, 205], 26, [ink.cream, ink.coral]),
  ]);
  const crowd = repeat(15, (index) => {
    const x = index * 62 + 14;
    const height = 1.15 + Math.abs(x - 450) / 800 + wobble(index) * 0.15;
    return person(
      x,
      640,
      height,
      index % 3 ? poses.stand : poses.cheer,
      townsperson(index, [ink.navy, ink.coral, ink.cream, ink.brick]),
      x > 450 ? 'left' : 'right',
    );
  });
  return [park, flags, bandstand(), crowd];
}

function bandstand(): Art {
  const roof = 'M180 205Q380 170 450 84Q520 170 720 205Z';
  const panels = within(
    roof,
    repeat(5, (panel) => shape(`M450 70L${130 + panel * 142} 210h71Z`, ink.aqua)),
  );
  const valance = repeat(18, (scallop) =>
    disc(195 + scallop * 30, 216, 15, inkAt([ink.brick, ink.cream], scallop)),
  );
  const columns = [215, 685].map((x) => [
    rect(x - 6, 220, 12, 220, ink.cream),
    mirrored(x, line(`M${x} 280q0-40 28-48`, ink.cream, 4)),
  ]);
  const plinth = [
    rect(195, 440, 510, 64, ink.teal),
    rect(182, 432, 536, 14, ink.cream),
    repeat(12, (vent) => arch(214 + vent * 41, 458, 21, 34, ink.deepTeal)),
  ];
  return [
    rect(215, 210, 470, 226, ink.navy),
    band(),
    columns,
    shape(roof, ink.teal),
    panels,
    valance,
    rect(176, 200, 548, 14, ink.deepTeal),
    disc(450, 78, 10, ink.brick),
    plinth,
  ];
}

function band(): Art {
  const bell = 'M0-1.5Q12-2 17-9V9Q12 2 0 1.5Z';
  const cornet = [line('M7-88H24M12-88v6h11v-6', ink.cream, 2.2), at(22, -88, shape(bell, ink.cream))];
  const trombone = [line('M7-87H44v6H12', ink.cream, 1.8), at(14, -93, shape(bell, ink.cream))];
  const tuba = [
    line('M10-78V-58a7 7 0 0 0 14 0V-84', ink.cream, 7),
    at(24, -80, shape(bell, ink.cream), { turn: -85, scale: 1.7 }),
  ];
  const drum = [disc(20, -56, 19, ink.coral), disc(20, -56, 15.5, ink.cream), disc(20, -56, 5, ink.teal)];
  const chairs: [x: number, instrument: Art, pose: Pose][] = [
    [262, tuba, poses.hold],
    [352, trombone, poses.look],
    [548, cornet, poses.look],
    [636, drum, poses.hold],
  ];
  const players = chairs.map(([x, prop, pose], index) =>
    person(
      x,
      432,
      1.62,
      pose,
      {
        top: ink.brick,
        trousers: ink.slate,
        hat: ink.brick,
        skin: inkAt([ink.pink, ink.coral], index),
        prop,
      },
      x > 450 ? 'left' : 'right',
    ),
  );
  return [
    players,
    person(456, 432, 1.5, poses.cheer, {
      top: ink.aqua,
      trousers: ink.slate,
      hair: ink.cream,
      longCoat: true,
      prop: line('M18-105l8-14', ink.cream, 1.2),
    }),
  ];
}
