import { person, poses, taper, townsperson } from '../figures.ts';
import { ink } from '../inks.ts';
import { halftone, hatch } from '../patterns.ts';
import { at, disc, ground, line, oval, rect, repeat, ring, shape, within, type Art } from '../shapes.ts';

export function ballotBox(): Art {
  const hall = [
    ground(ink.brick),
    disc(450, 270, 240, ink.coral),
    halftone([0, 380, 900, 110], ink.rust),
    rect(0, 490, 900, 110, ink.sand),
  ];
  const voters = [
    repeat(3, (index) =>
      person(
        50 + index * 75,
        520,
        1.45,
        index === 2 ? poses.hold : poses.stand,
        townsperson(index + 1, [ink.teal, ink.pink, ink.aqua]),
      ),
    ),
    person(770, 520, 1.45, poses.walk, { top: ink.aqua, longCoat: true, skin: ink.pink, hair: ink.cream }),
  ];
  return [hall, voters, box(), within('M0 0H900V334H0Z', at(440, 250, paper(), { turn: -9 })), hand()];
}

function box(): Art {
  const crest = [
    ring(425, 455, 52, ink.cream, 5),
    repeat(3, (row) => line(`M395 ${434 + row * 18}q10 12 20 0q10 12 20 0q10 12 20 0`, ink.aqua, 5)),
  ];
  return [
    shape('M570 560L640 505L900 560V600H680Z', ink.coral),
    rect(280, 360, 290, 200, ink.navy),
    shape('M570 360L640 305V505L570 560Z', ink.night),
    shape('M270 360L344 302H648L576 360Z', ink.teal),
    rect(270, 360, 306, 18, ink.deepTeal),
    shape('M576 360L648 302v18L576 378Z', ink.navy),
    shape('M356 338l14-12H560l-14 12Z', ink.night),
    crest,
  ];
}

function paper(): Art {
  const choices = repeat(3, (row) => [
    line(`M-56 ${row * 48 - 70}h34v34h-34Z`, ink.navy, 3),
    rect(-8, row * 48 - 62, 62, 6, ink.navy),
    rect(-8, row * 48 - 50, 40, 4, ink.aqua),
  ]);
  return [rect(-75, -105, 150, 220, ink.cream), choices, line('M-58-24l38 38M-20-25l-37 39', ink.brick, 8)];
}

function hand(): Art {
  const fingers = shape('M590 50Q520 56 480 78Q452 98 432 146L500 136L540 160Q600 150 626 112Z', ink.pink);
  const thumb = [
    taper([565, 120], [515, 160], 30, 18, ink.pink),
    taper([515, 160], [476, 176], 18, 13, ink.pink),
    oval(476, 173, 9, 6, ink.cream),
  ];
  const sleeve = 'M604 28L680 0H860L654 122Z';
  return [
    fingers,
    line('M530 112Q505 116 494 138M500 88Q476 104 464 138', ink.coral, 2.5),
    thumb,
    shape('M584 42L606 30L652 120L630 132Z', ink.cream),
    shape(sleeve, ink.navy),
    hatch(sleeve, ink.teal, 62, 22, 7),
  ];
}
