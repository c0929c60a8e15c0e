import { gulls } from '../birds.ts';
import { sailingBoat } from '../boats.ts';
import { person, poses } from '../figures.ts';
import { ink, type Ink } from '../inks.ts';
import { halftone, hatch, ripples } from '../patterns.ts';
import { flowers, grasses } from '../plants.ts';
import { disc, ground, line, rect, shape, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

export function coastPath(): Art {
  const sky = [ground(ink.pink), disc(690, 200, 62, ink.cream), cloud(520, 100, 0.9, ink.cream)];
  const sea = [
    rect(0, 250, 900, 350, ink.teal),
    halftone([0, 252, 900, 90], ink.aqua, 'top'),
    ripples([420, 340, 480, 260], 40, ink.aqua),
    sailingBoat(790, 390, 0.55, ink.brick),
  ];
  const farCliff = [
    shape('M0 190L590 232L600 262L596 280L640 322H0Z', ink.coral),
    shape('M500 230l14 50l-6 42h34l-10-50l4-40ZM400 230l10 80h22l-6-80Z', ink.brick),
    shape('M0 130Q380 150 592 234Q400 230 0 280Z', ink.moss),
    shape('M660 322l8-48l14-6l12 54Z', ink.coral),
    line('M520 322H706', ink.cream, 3),
  ];
  const face = 'M0 280L560 322L548 380L590 440L580 490L650 600H0Z';
  const cliff = [
    shape(face, ink.cream),
    shape(
      'M560 322L548 380L590 440L580 490L650 600H540L500 470L510 400L480 340ZM400 380L440 480L420 600H370L390 490Z',
      ink.sand,
    ),
    hatch(face, ink.sand, 8, 22, 2),
    shape('M0 190Q200 230 330 285Q460 300 566 320Q450 380 360 400Q300 520 250 600H0Z', ink.sage),
  ];
  const path = shape(
    'M40 600Q30 470 210 420Q330 380 300 345Q290 322 470 318Q330 332 345 350Q380 400 240 450Q130 500 170 600Z',
    ink.cream,
  );
  const rucksack = (colour: Ink): Art => [
    rect(-18, -80, 14, 27, colour, 5),
    line('M20-55L28 0', ink.navy, 1.4),
  ];
  const walkers = [
    person(450, 324, 1.15, poses.look, {
      top: ink.navy,
      hat: ink.brick,
      prop: rect(-18, -80, 14, 27, ink.cream, 5),
    }),
    person(275, 420, 1.6, poses.walk, { top: ink.brick, skin: ink.rust, prop: rucksack(ink.navy) }),
  ];
  const fingerpost = [line('M170 400V290', ink.navy, 6), shape('M152 296h56l12 10l-12 10h-56Z', ink.navy)];
  const verge = [
    shape('M0 470Q60 520 70 600H0ZM170 600Q190 500 310 492L270 600Z', ink.moss),
    grasses([0, 600, 330, 10], 30, 80, [ink.deepTeal]),
    flowers([10, 540, 300, 70], 24, ink.deepTeal, [ink.coral, ink.brick]),
  ];
  return [
    sky,
    sea,
    farCliff,
    cliff,
    path,
    fingerpost,
    walkers,
    verge,
    gulls([620, 420, 200, 110], 4, ink.cream),
  ];
}
