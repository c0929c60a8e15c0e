import { sailingBoat } from '../boats.ts';
import { castShadow, figure, poses } from '../figures.ts';
import { fish } from '../fish.ts';
import { ink } from '../inks.ts';
import { hatch, swell } from '../patterns.ts';
import { arch, at, disc, ground, overprint, rect, shape, within, type Art, type Box } from '../shapes.ts';

export function gallery(): Art {
  const room = [
    ground(ink.pink),
    overprint(
      0.5,
      [110, 450, 790].map((x) => shape(`M${x - 10} 30h20l130 430h-280Z`, ink.cream)),
    ),
    rect(0, 460, 900, 140, ink.deepTeal),
    hatch('M0 460H900V600H0Z', ink.teal, 0, 18),
    rect(0, 448, 900, 14, ink.cream),
    rect(0, 18, 900, 4, ink.navy),
    [110, 450, 790].map((x) => rect(x - 10, 20, 20, 20, ink.navy, 3)),
  ];
  const seascape = [
    rect(0, 0, 380, 260, ink.navy),
    disc(250, 120, 78, ink.coral),
    swell(150, 76, ink.teal),
    sailingBoat(110, 196, 1.5, ink.cream, ink.brick),
    swell(186, 76, ink.aqua, 38),
    swell(222, 76, ink.cream),
  ];
  const abstract = [
    rect(0, 0, 130, 180, ink.brick),
    arch(20, 70, 90, 110, ink.navy),
    disc(65, 70, 34, ink.cream),
    rect(0, 140, 65, 40, ink.teal),
  ];
  const stillLife = [
    rect(0, 0, 130, 170, ink.sage),
    disc(65, 85, 54, ink.cream),
    at(65, 85, fish(ink.navy, ink.aqua), { turn: -40, scale: 1.3 }),
  ];
  const visitors = [
    visitor(235, 540, 2.4, figure(poses.stand, { top: ink.brick, longCoat: true, hair: ink.slate })),
    visitor(610, 555, -2.45, figure(poses.hold, { top: ink.moss, skin: ink.rust, trousers: ink.night })),
    visitor(520, 555, -1.45, figure(poses.point, { top: ink.coral, skin: ink.rust, longCoat: true })),
    visitor(735, 515, 2.05, figure(poses.walk, { top: ink.teal, hat: ink.brick })),
  ];
  return [
    room,
    painting([260, 100, 380, 260], seascape),
    painting([50, 150, 130, 180], abstract),
    painting([730, 110, 130, 170], stillLife),
    visitors,
  ];
}

function painting([x, y, width, height]: Box, picture: Art): Art {
  return at(x, y, [
    rect(-6, -4, width + 26, height + 26, ink.coral),
    rect(-13, -13, width + 26, height + 26, ink.night),
    rect(-8, -8, width + 16, height + 16, ink.cream),
    within(`M0 0h${width}v${height}H0Z`, picture),
  ]);
}

/** A negative scale turns the visitor to face left. */
function visitor(x: number, y: number, scale: number, body: Art): Art {
  return at(x, y, [castShadow(body, ink.navy, Math.sign(scale) * 0.5, 0.3), body], {
    scale: Math.abs(scale),
    flip: scale < 0,
  });
}
