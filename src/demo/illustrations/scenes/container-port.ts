import { gulls } from '../birds.ts';
import { truss } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink, inkAt, type Inks } from '../inks.ts';
import { halftone, ripples, swell } from '../patterns.ts';
import { at, dashes, disc, grid, ground, line, overprint, rect, repeat, shape, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

const liveries: Inks = [ink.brick, ink.teal, ink.cream, ink.navy, ink.pink, ink.sage, ink.deepTeal];

export function containerPort(): Art {
  const sky = [
    ground(ink.coral),
    cloud(230, 270, 1.7, ink.pink),
    cloud(830, 260, 0.9, ink.pink),
    halftone([0, 330, 900, 150], ink.brick),
  ];
  const cargo = [3, 4, 3, 2, 3].map((height, bay) =>
    repeat(height, (tier) => container(150 + bay * 84, 408 - tier * 36, bay * 3 + tier * 2)),
  );
  const bridge = [
    rect(66, 290, 70, 156, ink.cream),
    rect(54, 276, 94, 22, ink.cream),
    dashes('M60 287H144', ink.navy, 9, 10, 4),
    grid(4, 5, (x, y) => rect(75 + x * 14, 312 + y * 22, 8, 8, ink.navy)),
    line('M92 276V236M108 276V254', ink.navy, 3),
  ];
  const hull = [
    shape('M30 442H540L560 420H650L596 540H60Z', ink.navy),
    shape('M51 510H610L596 540H60Z', ink.brick),
    disc(600, 446, 6, ink.cream),
  ];
  const hoist = [
    rect(380, 146, 60, 14, ink.night),
    line('M388 160L378 222M432 160L442 222', ink.night, 2),
    rect(367, 218, 86, 6, ink.night),
    container(369, 224, 2),
  ];
  const quay = [
    rect(650, 490, 250, 110, ink.night),
    grid(2, 3, (x, y) => container(770 + x * 84, 455 - y * 36, x * 3 + y + 1)),
    person(715, 490, 0.45, poses.wave, { top: ink.cream, hat: ink.cream, skin: ink.rust }, 'left'),
  ];
  return [
    sky,
    rect(0, 480, 900, 120, ink.teal),
    cargo,
    bridge,
    hull,
    swell(528, 44, ink.deepTeal),
    ripples([0, 550, 640, 50], 14, ink.aqua),
    at(670, 490, crane()),
    hoist,
    quay,
    gulls([110, 80, 130, 90], 3, ink.navy),
  ];
}

function container(x: number, y: number, index: number): Art {
  return [
    rect(x, y, 82, 34, inkAt(liveries, index)),
    overprint(0.25, dashes(`M${x + 5} ${y + 17}h74`, ink.night, 26, 2.5, 4.5)),
  ];
}

function crane(): Art {
  const legs = [
    line('M0 0V-350L30-440L90-350V0', ink.navy, 11),
    line('M0-110H90L0-230H90L0-340', ink.navy, 6),
  ];
  return [
    legs,
    line('M-370-370L30-440L-170-370M30-440L170-370', ink.navy, 2),
    at(-400, -345, truss(24, 24, ink.navy)),
    rect(90, -392, 74, 44, ink.cream),
    rect(-48, -340, 36, 28, ink.cream),
    rect(-44, -335, 18, 13, ink.teal),
  ];
}
