import { gulls } from '../birds.ts';
import { lifebuoy } from '../boats.ts';
import { railing, terrace } from '../buildings.ts';
import { person, poses, townsperson } from '../figures.ts';
import { ink } from '../inks.ts';
import { hatch, ripples, swell } from '../patterns.ts';
import { at, disc, ground, line, rect, repeat, shape, type Art } from '../shapes.ts';
import { cloud } from '../sky.ts';

export function ferry(): Art {
  const sky = [
    ground(ink.sand),
    cloud(170, 230, 2.3, ink.pink),
    cloud(700, 130, 1.3, ink.cream),
    gulls([330, 70, 200, 70], 4, ink.navy),
  ];
  const island = 'M380 340Q520 220 640 236T900 190V380H380Z';
  const islands = [
    shape('M0 250Q110 180 240 250T520 300V380H0Z', ink.aqua),
    shape(island, ink.sage),
    hatch(island, ink.moss, -25),
    at(770, 280, terrace(3, [ink.cream, ink.pink], 6, ink.brick), { scale: 0.5 }),
  ];
  const sea = [rect(0, 350, 900, 250, ink.teal), ripples([0, 356, 900, 90], 30, ink.aqua)];
  const waves = [
    swell(458, 60, ink.cream, 8),
    swell(468, 60, ink.teal, 8),
    swell(500, 80, ink.deepTeal, 30),
    swell(534, 100, ink.aqua, 60),
    swell(540, 100, ink.navy, 60),
    swell(578, 120, ink.night, 10),
  ];
  return [sky, islands, sea, at(450, 470, vessel()), waves];
}

function vessel(): Art {
  const passengers = repeat(7, (index) =>
    person(
      -205 + index * 30,
      -152,
      0.46,
      index % 3 ? poses.stand : poses.wave,
      townsperson(index, [ink.brick, ink.navy, ink.coral]),
    ),
  );
  const saloon = [
    shape('M-240-70V-152H160L220-70Z', ink.cream),
    rect(-250, -156, 420, 8, ink.navy),
    repeat(10, (pane) => rect(-222 + pane * 38, -134, 29, 32, ink.navy, 6)),
  ];
  const bridge = [
    line('M60-210L50-280', ink.navy, 4),
    shape('M50-282L6-268L53-258Z', ink.brick),
    shape('M10-156V-212H112L142-156Z', ink.mist),
    shape('M24-202H114L127-178H24Z', ink.navy),
    rect(0, -219, 126, 8, ink.brick),
  ];
  const hull = [
    shape('M-290-76H120Q220-78 305-104Q284-30 240 12H-268Z', ink.brick),
    shape('M-278-26H271L240 12H-268Z', ink.rust),
    line('M-284-68H120Q220-70 298-94', ink.pink, 3),
  ];
  const bolt = [disc(0, -62, 42, ink.navy), shape('M10-96L-20-56H-3L-10-28L20-69H3Z', ink.cream)];
  return [
    passengers,
    railing(-246, -156, 250, 18, ink.navy),
    saloon,
    bridge,
    hull,
    bolt,
    lifebuoy(-230, -48, 10),
    repeat(4, (port) => disc(100 + port * 34, -50, 6, ink.cream)),
  ];
}
