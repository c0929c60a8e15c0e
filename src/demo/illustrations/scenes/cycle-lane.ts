import { gulls, perchedGull } from '../birds.ts';
import { sailingBoat } from '../boats.ts';
import { railing, streetLamp, terrace } from '../buildings.ts';
import { castShadow, figure, type Outfit, type Pose } from '../figures.ts';
import { ink, type Ink } from '../inks.ts';
import { ripples } from '../patterns.ts';
import { at, dashes, disc, ground, line, radial, rect, ring, shape, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

// oxfmt-ignore
const pedalling: Pose = {
  shoulder: [4, -88], hip: [-12, -66],
  arms: [[[17, -77], [28, -69]], [[13, -75], [26, -67]]],
  legs: [[[10, -54], [0, -31]], [[1, -42], [-9, -16]]],
};

export function cycleLane(): Art {
  const view = [
    ground(ink.mist),
    cloud(330, 190, 1.8, ink.cream),
    shape('M560 270Q740 170 900 180V270Z', ink.sage),
    at(690, 270, terrace(6, [ink.cream, ink.coral, ink.pink]), { scale: 0.55 }),
    rect(0, 268, 900, 140, ink.aqua),
    ripples([0, 276, 900, 110], 36, ink.mist),
    sailingBoat(70, 300, 1.1, ink.coral),
    gulls([560, 80, 200, 70], 3, ink.navy),
  ];
  const quay = [
    railing(0, 400, 900, 52, ink.teal),
    at(830, 404, streetLamp(ink.navy), { scale: 1.6 }),
    at(640, 347, perchedGull(), { flip: true }),
    rect(0, 400, 900, 30, ink.sand),
    rect(0, 430, 900, 170, ink.coral),
    rect(0, 436, 900, 5, ink.cream),
    dashes('M0 570H900', ink.cream, 7, 60, 40),
  ];
  const basket = [line('M36-70l4-14M42-70l7-12', ink.moss, 4), shape('M30-70H52L49-54H33Z', ink.rust)];
  return [
    view,
    quay,
    cyclist(160, 470, 1.75, ink.navy, { top: ink.teal, skin: ink.rust, hat: ink.coral }),
    cyclist(715, 480, 1.3, ink.deepTeal, { top: ink.navy, hat: ink.brick }),
    cyclist(450, 525, 2.75, ink.cream, { top: ink.brick, hat: ink.navy, prop: basket }),
  ];
}

function cyclist(x: number, y: number, scale: number, paint: Ink, outfit: Outfit): Art {
  const wheels = [-36, 36].map((hub) =>
    at(hub, -23, [radial(14, line('M0 0V-21', ink.navy, 0.4)), ring(0, 0, 22, ink.night, 2.6)]),
  );
  const frame = [
    line('M-36-23L-13-54H25L-4-22ZM-4-22L-15-60M36-23L22-66l6-2', paint, 2.6),
    disc(-4, -22, 4.5, ink.navy),
  ];
  const rider = [wheels, frame, figure(pedalling, outfit)];
  return at(x, y, [castShadow(rider, ink.brick, -0.5, 0.22), rider], { scale });
}
