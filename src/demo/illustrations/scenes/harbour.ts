import { gulls } from '../birds.ts';
import { trawler } from '../boats.ts';
import { terrace } from '../buildings.ts';
import { person, poses } from '../figures.ts';
import { ink } from '../inks.ts';
import { halftone, reflection, ripples } from '../patterns.ts';
import { at, disc, ground, rect, shape, silhouette, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

export function harbour(): Art {
  const dawn = [
    ground(ink.pink),
    halftone([0, 200, 900, 130], ink.coral),
    disc(520, 285, 150, ink.brick),
    cloud(730, 150, 1, ink.cream),
    cloud(150, 110, 0.7, ink.cream),
  ];
  const sea = [
    rect(0, 330, 900, 270, ink.navy),
    ripples([-20, 340, 900, 260], 60, ink.slate),
    reflection(520, 336, 300, 22, ink.coral),
  ];
  const fleet = [
    at(570, 352, silhouette(ink.night, trawler(ink.navy)), { scale: 0.5 }),
    at(730, 432, trawler(ink.cream, ink.night), { scale: 0.9 }),
    reflection(730, 438, 170, 4, ink.aqua),
    person(440, 446, 0.85, poses.hold, { top: ink.cream, hat: ink.navy }),
    at(305, 520, trawler(ink.teal, ink.night), { scale: 1.9 }),
    reflection(300, 526, 380, 7, ink.teal),
  ];
  return [dawn, breakwater(), sea, fleet, gulls([400, 70, 220, 130], 6, ink.navy)];
}

function breakwater(): Art {
  const beacon = [
    shape('M800 312l5-66h16l5 66Z', ink.cream),
    rect(803, 232, 20, 14, ink.navy),
    shape('M800 232l13-12l13 12Z', ink.brick),
  ];
  return [
    shape('M0 230Q110 230 230 331H0Z', ink.slate),
    at(-10, 331, terrace(5, [ink.cream, ink.coral]), { scale: 0.5 }),
    beacon,
    rect(780, 310, 120, 22, ink.slate),
  ];
}
