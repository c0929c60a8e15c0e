import { gulls } from '../birds.ts';
import { sailingBoat, trawler } from '../boats.ts';
import { church, terrace } from '../buildings.ts';
import { castShadow, figure, person, poses, townsperson } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { halftone, hatch, ripples, scatter, wobble } from '../patterns.ts';
import { tree } from '../plants.ts';
import {
  arch,
  at,
  dashes,
  disc,
  grid,
  ground,
  line,
  mirrored,
  oval,
  ovalPath,
  pathThrough,
  radial,
  rect,
  repeat,
  shape,
  within,
  type Art,
  type Point,
} from '../shapes.ts';
import { cloud } from '../sky.ts';

export function greenStadium(): Art {
  return [sky(), headland(), harbourWater(), quay(), at(450, 362, stadium()), supporters()];
}

function sky(): Art {
  return [
    ground(ink.coral),
    halftone([0, 90, 900, 130], ink.pink),
    rect(0, 220, 900, 90, ink.pink),
    disc(300, 190, 112, ink.cream),
    cloud(60, 96, 0.7, ink.cream),
    gulls([330, 70, 110, 70], 3, ink.navy),
  ];
}

function headland(): Art {
  const hill = 'M400 275Q540 240 660 205T900 180V330H400Z';
  return [
    shape('M0 275V240Q70 222 130 250T260 275Z', ink.slate),
    turbine(490, 258, 0.85, 15),
    turbine(648, 212, 0.86, 52),
    turbine(810, 184, 0.62, 90),
    shape(hill, ink.deepTeal),
    hatch(hill, ink.teal, -14),
  ];
}

function turbine(x: number, y: number, scale: number, turn: number): Art {
  const rotor = radial(3, shape('M-2 0L-7-20L0-84L3-16Z', ink.navy));
  return at(
    x,
    y,
    [shape('M-6 0L-2.5-118h5L6 0Z', ink.cream), at(0, -118, [rotor, disc(0, 0, 5.5, ink.cream)], { turn })],
    { scale },
  );
}

function harbourWater(): Art {
  return [
    rect(0, 274, 900, 326, ink.teal),
    ripples([-20, 280, 300, 170], 26, ink.aqua),
    sailingBoat(105, 300, 0.5, ink.cream),
    at(54, 372, trawler(ink.navy), { scale: 0.42 }),
    shape('M640 274H900V440H700Z', ink.deepTeal),
    at(800, 275, church(ink.cream, ink.navy), { scale: 0.5 }),
    at(690, 290, terrace(7, [ink.cream, ink.pink, ink.brick]), { scale: 0.5 }),
    at(760, 345, terrace(4, [ink.pink, ink.cream, ink.aqua], 0, ink.rust), { scale: 0.62 }),
    at(790, 410, terrace(3, [ink.cream, ink.coral]), { scale: 0.72 }),
  ];
}

function quay(): Art {
  return [
    shape('M0 476L150 408H900V600H0Z', ink.pink),
    line('M0 476L150 408', ink.navy, 7),
    shape('M130 440Q300 570 640 566T900 520V408H700Z', ink.coral),
    tree(838, 490, 0.75),
    tree(880, 510, 0.9),
  ];
}

function stadium(): Art {
  const wall = 'M-330 0V62A330 104 0 0 0 330 62V0Z';
  const bays = 36;
  const facade = repeat(bays, (bay) => {
    const [x, y] = onOval(328, 104, (bay + 0.5) / bays / 2);
    const width = y / 7;
    return [
      arch(x - width / 2, y + 32, width, 29, ink.navy),
      rect(x - width / 2, y + 15, width, 8, ink.pink),
    ];
  });
  return [
    shape(wall, ink.brick),
    within(wall, [shape('M170 0H330V170H170Z', ink.rust), facade]),
    solarRoof(),
    bowl(),
  ];
}

/** The point a share of the way round an ellipse, clockwise from three o'clock. */
function onOval(across: number, down: number, share: number, lift = 0): Point {
  return [across * Math.cos(share * 2 * Math.PI), down * Math.sin(share * 2 * Math.PI) - lift];
}

function solarRoof(): Art {
  const panels = 56;
  const edge = (band: number, share: number): Point =>
    onOval(256 + band * 27, 79 + band * 10.5, share, 8 - band * 2.6);
  const array = grid(panels, 3, (panel, band) => {
    const [from, to] = [(panel + 0.05) / panels, (panel + 0.95) / panels];
    const glinting = (panel + band) % 28 > 3 && (panel + band) % 28 < 9;
    const corners = pathThrough(
      edge(band, from),
      edge(band, to),
      edge(band + 0.91, to),
      edge(band + 0.91, from),
    );
    return shape(corners, glinting ? ink.teal : inkAt([ink.navy, ink.navy, ink.slate], panel + band));
  });
  return [oval(0, 1, 342, 115, ink.cream), array];
}

function bowl(): Art {
  const crowd = repeat(7, (tier) =>
    dashes(
      ovalPath(0, 2 + tier * 6, 254 - tier * 8, 76 - tier * 1.5),
      inkAt([ink.pink, ink.cream, ink.navy], tier),
      3.4,
      3,
      3 + (tier % 3),
    ),
  );
  const turf = repeat(10, (strip) =>
    shape(`M${-140 + strip * 28}-22h28.5L${-168 + strip * 42} 64h-42.5Z`, inkAt([ink.sage, ink.moss], strip)),
  );
  const markings = [
    line(`M-134-17H134L196 58H-196ZM0-17V58${ovalPath(0, 17, 36, 14)}`, ink.cream, 1.8),
    mirrored(0, line('M-146-2H-104L-124 38H-179M-155 8v-12l-14 16v13', ink.cream, 1.8)),
  ];
  const players = scatter([-130, -2, 260, 54], 12, (x, y, index) =>
    person(
      x,
      y,
      0.18,
      poses.run,
      { top: inkAt([ink.brick, ink.cream], index) },
      index % 2 ? 'left' : 'right',
    ),
  );
  return within(ovalPath(0, -8, 251, 76), [
    rect(-260, -90, 520, 180, ink.brick),
    crowd,
    oval(0, 46, 218, 74, ink.deepTeal),
    turf,
    markings,
    players,
  ]);
}

function supporters(): Art {
  const scarf = [line('M-18-106H18', ink.cream, 6), dashes('M-22-106H22', ink.brick, 6, 5)];
  return repeat(22, (index) => {
    const x = 50 + index * 38 + wobble(index) * 16;
    // The crowd follows the curve of the wall.
    const y = 556 - ((x - 450) / 62) ** 2 + (index % 3) * 16;
    const outfit = townsperson(index, [ink.brick, ink.teal, ink.navy, ink.brick]);
    const fan =
      index % 4 === 1 ? figure(poses.cheer, { ...outfit, prop: scarf }) : figure(poses.walk, outfit);
    const placement = { scale: 0.42 + (index % 3) * 0.05, flip: x > 450 };
    return at(x, y, [castShadow(fan, ink.brick, placement.flip ? -0.7 : 0.7, 0.25), fan], placement);
  });
}
