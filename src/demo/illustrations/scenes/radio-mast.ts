import { cottage } from '../buildings.ts';
import { person, poses, taper } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { hatch } from '../patterns.ts';
import { flowers } from '../plants.ts';
import {
  at,
  dashes,
  disc,
  ground,
  line,
  mirrored,
  oval,
  rect,
  repeat,
  ring,
  shape,
  type Art,
} from '../shapes.ts';
import { cloud } from '../sky.ts';

export function radioMast(): Art {
  const signal = [
    ground(ink.brick),
    repeat(9, (wave) => ring(500, 140, 50 + wave * 62, ink.coral, 26 - wave * 2.6)),
    cloud(160, 170, 1, ink.pink),
    cloud(780, 240, 0.7, ink.pink),
  ];
  const moor = 'M0 430Q250 400 480 372T900 420V600H0Z';
  const hills = [
    shape('M0 330Q130 280 300 360T620 370T900 320V600H0Z', ink.navy),
    at(130, 350, cottage(ink.cream, ink.night, ink.coral), { scale: 0.6 }),
    shape(moor, ink.deepTeal),
    hatch(moor, ink.teal, -8, 12),
  ];
  const pasture = [
    shape('M0 462Q300 420 560 478T900 470V600H0Z', ink.sage),
    repeat(3, (course) =>
      dashes(
        `M${course * -7} ${462 - course * 8}q300-42 560 16t360-10`,
        inkAt([ink.navy, ink.slate], course),
        7,
        17,
        2,
      ),
    ),
  ];
  const flock = [
    sheep(400, 500, 0.7, true),
    sheep(250, 548, 1.25, false),
    sheep(650, 555, 1.1, true),
    sheep(90, 515, 0.7, false),
    sheep(800, 545, 0.65, true),
  ];
  return [
    signal,
    hills,
    at(500, 384, mast()),
    pasture,
    flock,
    flowers([0, 596, 900, 24], 46, ink.moss, [ink.brick, ink.pink]),
  ];
}

function mast(): Art {
  const halfWidth = (level: number): number => 48 - level * 5.8;
  const lattice = repeat(7, (level) =>
    mirrored(
      0,
      line(
        `M${halfWidth(level)} ${-level * 36}L${-halfWidth(level + 1)} ${-level * 36 - 36}H0`,
        ink.cream,
        2.5,
      ),
    ),
  );
  const aerials = [
    mirrored(0, [line('M0-250H24', ink.cream, 3), rect(18, -276, 11, 52, ink.navy, 3)]),
    line('M0-250V-312', ink.cream, 3),
    disc(0, -314, 5, ink.navy),
  ];
  return [
    lattice,
    mirrored(0, line('M48 0L7-252', ink.cream, 5)),
    aerials,
    oval(-28, -176, 14, 21, ink.navy),
    oval(-32, -176, 9, 17, ink.cream),
    rect(60, -28, 40, 32, ink.aqua),
    person(126, 4, 0.45, poses.point, { top: ink.cream, hat: ink.cream }, 'left'),
  ];
}

function sheep(x: number, y: number, scale: number, flip: boolean): Art {
  const fleece = repeat(12, (curl) =>
    disc(Math.cos(curl * 0.524) * 34, Math.sin(curl * 0.524) * 17 - 46, 13, ink.cream),
  );
  const face = [
    taper([44, -60], [54, -44], 10, 6, ink.night),
    line('M40-64l-11 3M51-66l10-2', ink.night, 5),
    disc(48, -58, 1.6, ink.cream),
    disc(43, -70, 6, ink.cream),
  ];
  return at(
    x,
    y,
    [
      oval(-6, 0, 52, 5, ink.moss),
      line('M-26-24V0M-15-24V0M16-24V0M27-24V0', ink.night, 5),
      fleece,
      oval(0, -46, 36, 19, ink.cream),
      line('M-24-50q4 7 10 2M-4-40q4 7 10 2M4-56q4 7 10 2', ink.sand, 2),
      face,
    ],
    { scale, flip },
  );
}
