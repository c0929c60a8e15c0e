import { gulls, perchedGull } from '../birds.ts';
import { person, poses } from '../figures.ts';
import { ink, inkAt } from '../inks.ts';
import { hatch, ripples, scatter } from '../patterns.ts';
import { flowers } from '../plants.ts';
import { at, disc, ground, line, rect, repeat, shape, within, type Art } from '../shapes.ts';

export function puffins(): Art {
  const sky = [
    ground(ink.aqua),
    disc(430, 250, 205, ink.mist),
    rect(0, 420, 900, 180, ink.teal),
    ripples([400, 430, 500, 170], 30, ink.aqua),
  ];
  const crag =
    'M650 460L668 404L690 392L686 340L704 322L708 262L806 236L826 284L820 320L850 350L856 410L886 460H812Q806 386 774 384Q744 392 738 460Z';
  const stack = [
    shape(crag, ink.rust),
    hatch(crag, ink.brick, -20, 14, 3),
    shape('M708 262Q740 222 806 236L818 256Q760 250 708 262Z', ink.moss),
    scatter([716, 270, 96, 90], 16, (x, y) => at(x, y, perchedGull(), { scale: 0.24 })),
    line('M636 461H744M804 461H896', ink.cream, 4),
    gulls([660, 90, 200, 120], 8, ink.navy),
  ];
  const counter = [
    person(
      716,
      552,
      0.6,
      poses.look,
      { top: ink.brick, hat: ink.cream, prop: rect(6, -94, 13, 6, ink.night) },
      'left',
    ),
    shape('M664 528H780L762 554H684Z', ink.cream),
  ];
  const ledge = [
    shape('M0 470L560 496L600 540L620 600H0Z', ink.rust),
    hatch('M0 470L560 496L600 540L620 600H0Z', ink.brick, -20, 14, 3),
    shape('M0 440Q280 450 566 494Q400 550 0 530Z', ink.moss),
  ];
  return [
    sky,
    stack,
    counter,
    ledge,
    at(150, 478, puffin(false), { scale: 0.85 }),
    at(385, 500, puffin(true), { scale: 1.42 }),
    flowers([0, 520, 320, 50], 22, ink.sage, [ink.pink, ink.coral]),
  ];
}

function puffin(withCatch: boolean): Art {
  const feet = [
    line('M-6-34V-4M24-34V-6', ink.coral, 7),
    shape('M-12-8L22 2H-14ZM20-10L54 0H18Z', ink.coral),
  ];
  const back = shape(
    'M20-272C60-272 72-240 62-196C90-130 70-30 4-28Q-40-26-104-36Q-60-90-44-160Q-34-190-32-216C-32-250-14-272 20-272Z',
    ink.night,
  );
  const breast = shape('M62-180C88-120 68-28 4-27Q-24-26-44-36Q14-70 12-164Q36-186 62-180Z', ink.cream);
  const face = shape('M58-250C30-268-14-254-14-224C-12-198 30-192 62-202Z', ink.cream);
  const bill = 'M56-256Q98-250 114-216Q94-196 58-198Q66-226 56-256Z';
  const beak = [
    shape(bill, ink.coral),
    within(bill, [
      line('M60-260Q74-226 62-194', ink.slate, 20),
      line('M72-260Q86-226 74-194', ink.cream, 3),
      line('M88-250Q98-224 90-196', ink.brick, 4),
    ]),
    line('M62-218L112-216', ink.rust, 1.6),
  ];
  const eye = [
    shape('M30-246L40-228L16-229Z', ink.slate),
    disc(31, -232, 5.5, ink.brick),
    disc(31, -232, 3.5, ink.night),
    line('M18-229q-12 2-22 10', ink.sand, 1.6),
  ];
  const sandEels = withCatch
    ? repeat(4, (eel) =>
        at(
          72 + eel * 9,
          -216,
          shape('M0 0Q-9 22-1 42l-5 9h11l-3-9Q7 20 0 0Z', inkAt([ink.teal, ink.slate], eel)),
          { turn: 6 - eel * 9 },
        ),
      )
    : '';
  return [
    feet,
    back,
    breast,
    shape('M-14-168Q14-100-84-48Q-48-100-14-168Z', ink.slate),
    face,
    beak,
    eye,
    sandEels,
  ];
}
