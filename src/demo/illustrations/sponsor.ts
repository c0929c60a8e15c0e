import { lifebuoy } from './boats.ts';
import { ink, type Ink } from './inks.ts';
import {
  at,
  dashes,
  ground,
  line,
  ovalPath,
  rect,
  repeat,
  ring,
  shape,
  svgDocument,
  within,
  type Art,
} from './shapes.ts';

/** A ship chandler's wares, as a 1200 by 400 SVG document. */
export function drawSponsorBanner(): string {
  const wall = [
    ground(ink.navy),
    dashes('M0 100H600', ink.slate, 200, 1.5, 28.5),
    rect(0, 176, 600, 24, ink.brick),
    rect(0, 174, 600, 5, ink.coral),
  ];
  const wares = [
    at(70, 0, ropeCoil()),
    at(160, 0, buoy(ink.coral, 50)),
    at(208, 0, buoy(ink.aqua, 72)),
    line('M300 0V44', ink.sand, 3),
    lifebuoy(300, 94, 42),
    at(408, 174, lamp(ink.coral)),
    at(478, 174, lamp(ink.aqua), { scale: 0.75 }),
    at(550, 0, buoy(ink.brick, 40)),
  ];
  return svgDocument(600, 200, [wall, wares]);
}

function ropeCoil(): Art {
  const rope = (path: string): Art => [line(path, ink.sand, 7), dashes(path, ink.rust, 7, 1.2, 5)];
  return [
    repeat(4, (loop) => rope(ovalPath(0, 76 + loop * 7, 16 + loop * 9, 38 + loop * 8))),
    rope('M0 0V36'),
    repeat(3, (turn) => rope(`M-13 ${32 + turn * 8}h26`)),
  ];
}

function buoy(colour: Ink, drop: number): Art {
  const body = 'M0 0C10 0 26 30 26 48A26 26 0 0 1-26 48C-26 30-10 0 0 0Z';
  return [
    line(`M0 0V${drop}`, ink.sand, 2.5),
    at(0, drop, [
      shape(body, colour),
      within(body, rect(-30, 36, 60, 14, ink.cream)),
      ring(0, -3, 5, ink.cream, 3),
    ]),
  ];
}

function lamp(metal: Ink): Art {
  const glass = [
    rect(-27, -84, 54, 70, ink.cream, 16),
    shape('M3-74C3-60 14-54 12-42C10-28-11-28-12-42Q-12-50-7-55L-4-50Q-7-66 3-74Z', ink.coral),
    rect(-5, -28, 10, 10, ink.navy),
  ];
  return [
    ring(0, -116, 15, ink.sand, 3),
    glass,
    line('M-22-86Q-42-50-22-14M22-86Q42-50 22-14', metal, 4),
    shape('M-30-82L-14-108H14L30-82Z', metal),
    rect(-32, -18, 64, 18, metal, 3),
  ];
}
