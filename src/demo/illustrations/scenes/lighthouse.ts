import { cottage, railing } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink } from '../inks.ts';
import { halftone, reflection, ripples, swell } from '../patterns.ts';
import {
  arch,
  at,
  disc,
  ground,
  line,
  oval,
  overprint,
  rect,
  repeat,
  shape,
  within,
  type Art,
} from '../shapes.ts';
import { crescent, stars } from '../sky.ts';

export function lighthouse(): Art {
  const sky = [
    ground(ink.night),
    halftone([0, 270, 900, 170], ink.slate),
    stars([0, 0, 900, 340], 90),
    crescent(720, 320, 0.9),
  ];
  const beams = [
    shape('M400 150L900 30V250Z', ink.slate),
    shape('M400 150L900 75V205Z', ink.aqua),
    shape('M400 150L900 112V168Z', ink.cream),
    shape('M400 150L0 90V215Z', ink.slate),
    shape('M400 150L0 130V172Z', ink.aqua),
  ];
  const sea = [
    rect(0, 440, 900, 160, ink.deepTeal),
    ripples([0, 446, 900, 110], 40, ink.teal),
    reflection(720, 448, 80, 8, ink.cream),
  ];
  const rock = [
    shape('M110 570L200 490L270 462H570L620 500L690 570Z', ink.night),
    shape('M270 462L200 490L160 560L260 510L300 540L340 480L420 530L470 462Z', ink.slate),
  ];
  return [
    sky,
    beams,
    sea,
    at(450, 464, cottage(ink.aqua, ink.navy, ink.cream)),
    tower(),
    weatherMast(),
    rock,
    swell(548, 70, ink.teal),
    swell(576, 70, ink.navy, 35),
  ];
}

function tower(): Art {
  const body = 'M346 466L372 190H428L454 466Z';
  const bands = within(body, [
    repeat(3, (band) => rect(340, 225 + band * 88, 120, 44, ink.brick)),
    overprint(0.35, shape('M410 190H460V470H420Z', ink.navy)),
  ]);
  const lantern = [
    rect(376, 126, 48, 54, ink.cream),
    disc(400, 150, 13, ink.coral),
    line('M376 126v54M392 126v54M408 126v54M424 126v54', ink.navy, 2),
    shape('M368 128Q400 80 432 128Z', ink.brick),
    line('M400 104V76', ink.cream, 2.5),
    shape('M400 74l26 7l-26 7Z', ink.coral),
  ];
  return [
    shape(body, ink.cream),
    bands,
    lantern,
    rect(358, 182, 84, 11, ink.brick),
    railing(360, 182, 80, 16, ink.coral),
    arch(387, 426, 22, 40, ink.night),
    repeat(2, (floor) => arch(393, 280 + floor * 88, 11, 22, ink.navy)),
  ];
}

function weatherMast(): Art {
  const anemometer = [
    line('M560 464V340M542 346h36', ink.cream, 3),
    disc(540, 346, 6, ink.coral),
    disc(580, 346, 6, ink.coral),
  ];
  const balloon = [line('M296 412Q280 360 250 318', ink.cream, 1), oval(242, 292, 25, 28, ink.pink)];
  return [
    anemometer,
    shape('M562 368l50 10v8l-50 4Z', ink.coral),
    balloon,
    person(306, 463, 0.5, poses.wave, { top: ink.coral, trousers: ink.aqua, skin: ink.pink }, 'left'),
  ];
}
