import { ink, type Ink } from './inks.ts';
import {
  at,
  disc,
  ground,
  line,
  mirrored,
  ovalPath,
  radial,
  rect,
  ring,
  shape,
  svgDocument,
  within,
  type Art,
} from './shapes.ts';

export type EmblemName = 'anchor' | 'wave' | 'pennant' | 'scales' | 'lantern' | 'compass';

/** Each is drawn about the origin and stays inside a round crop. */
const emblems: Record<EmblemName, { field: Ink; draw: () => Art }> = {
  anchor: { field: ink.navy, draw: anchor },
  wave: { field: ink.teal, draw: wave },
  pennant: { field: ink.brick, draw: pennant },
  scales: { field: ink.sand, draw: scales },
  lantern: { field: ink.moss, draw: lantern },
  compass: { field: ink.pink, draw: compass },
};

/** A publisher's logo as a 600 by 600 SVG document. */
export function drawEmblem(name: EmblemName): string {
  const { field, draw } = emblems[name];
  return svgDocument(300, 300, [ground(field), at(150, 150, draw())]);
}

function anchor(): Art {
  const arm = [line('M0 88Q58 84 74 30', ink.cream, 16), shape('M82 4L94 52L50 36Z', ink.cream)];
  return [
    ring(0, -78, 18, ink.cream, 11),
    line('M0-56V90', ink.cream, 17),
    line('M-42-34H42', ink.coral, 15),
    mirrored(0, arm),
  ];
}

function wave(): Art {
  const crest = 'M-110 50C-60 40-56-62 18-62C52-62 72-38 66-12C50-34 18-26 18 4C18 40 70 50 110 36V110H-110Z';
  return [
    disc(0, 0, 108, ink.cream),
    within(ovalPath(0, 0, 98), [
      shape(crest, ink.navy),
      line('M-70 74C-24 54-34-24 10-40M-24 90Q-2 66-4 34', ink.aqua, 7),
    ]),
    disc(-52, -52, 14, ink.coral),
  ];
}

function pennant(): Art {
  const flag = 'M-52-76Q20-76 106-22Q20-20-52 26Z';
  return [
    shape(flag, ink.cream),
    within(flag, rect(-26, -90, 26, 130, ink.navy)),
    line('M-62-78V94', ink.navy, 12),
    disc(-62, -90, 11, ink.pink),
  ];
}

function scales(): Art {
  const pan = [line('M68-52L38 22H98Z', ink.navy, 5), shape('M32 20H104A36 28 0 0 1 32 20Z', ink.brick)];
  return [
    mirrored(0, pan),
    line('M0-80V80M-68-54H68', ink.navy, 12),
    rect(-44, 76, 88, 16, ink.navy, 4),
    disc(0, -84, 14, ink.brick),
  ];
}

function lantern(): Art {
  const flame = [
    shape('M4-28C4-8 24 2 21 22C18 46-20 46-21 22Q-21 8-12 0L-8 8Q-12-14 4-28Z', ink.coral),
    rect(-8, 46, 16, 18, ink.navy),
  ];
  return [
    ring(0, -88, 17, ink.cream, 7),
    shape('M-50-42H50L38 66H-38Z', ink.cream),
    flame,
    line('M-50-42L-38 66M50-42L38 66', ink.navy, 9),
    shape('M-66-38L-20-76H20L66-38Z', ink.navy),
    rect(-52, 62, 104, 24, ink.navy, 5),
  ];
}

function compass(): Art {
  const needle = [shape('M0-114L22-22L0 0Z', ink.navy), shape('M0-114L-22-22L0 0Z', ink.cream)];
  return [
    ring(0, 0, 82, ink.navy, 8),
    at(0, 0, radial(4, shape('M0-70L16 0H-16Z', ink.brick)), { turn: 45 }),
    radial(4, needle),
    disc(0, 0, 9, ink.brick),
  ];
}
