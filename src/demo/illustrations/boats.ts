import { ink, type Ink } from './inks.ts';
import { at, dashes, disc, line, ovalPath, rect, repeat, ring, shape, type Art } from './shapes.ts';

/** A trawler 220 units long, facing right, with its origin on the waterline. */
export function trawler(hull: Ink, rigging: Ink = ink.navy): Art {
  const masts = [
    line('M42-30V-160M-58-70V-128M42-52L-8-118M30-134h24', rigging, 3.5),
    line('M110-56L42-154L-58-124L-104-36M42-150L-8-118V-84', rigging, 1),
  ];
  const mizzen = shape('M-62-122L-108-52H-62Z', ink.rust);
  const wheelhouse = [
    rect(-56, -76, 58, 50, ink.cream),
    rect(-60, -81, 68, 6, rigging),
    repeat(3, (pane) => rect(-49 + pane * 17, -68, 12, 14, ink.navy)),
  ];
  return [
    masts,
    mizzen,
    shape('M42-160l-22 5l22 6Z', ink.brick),
    wheelhouse,
    shape('M-108-36Q10-20 114-58Q106-20 88 0H-94Q-106-14-108-36Z', hull),
    line('M-104-28Q10-13 108-48', ink.cream, 2.5),
    shape('M-98-6H93L88 0H-94Z', ink.night),
    repeat(3, (fender) => disc(-50 + fender * 32, -17 - fender, 5.5, ink.coral)),
  ];
}

export function sailingBoat(x: number, y: number, scale: number, sail: Ink, hull: Ink = ink.navy): Art {
  const sails = shape('M-2-100Q-12-50-42-16H-2ZM3-88Q30-52 38-16H3Z', sail);
  return at(x, y, [sails, line('M0-102V-10', hull, 2), shape('M-44-11H46L32 0H-36Z', hull)], { scale });
}

export function lifebuoy(x: number, y: number, radius: number): Art {
  return [
    ring(x, y, radius, ink.cream, radius * 0.6),
    dashes(ovalPath(x, y, radius), ink.brick, radius * 0.6, (radius * Math.PI) / 4),
  ];
}
