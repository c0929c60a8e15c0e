import { ink, inkAt, type Ink, type Inks } from './inks.ts';
import { scatter, wobble } from './patterns.ts';
import { at, disc, line, mirrored, shape, type Art, type Box } from './shapes.ts';

export function tree(
  x: number,
  y: number,
  scale: number,
  lit: Ink = ink.moss,
  shade: Ink = ink.deepTeal,
): Art {
  const half = 'M0-110C24-110 26-88 28-82C48-70 46-26 0-26Z';
  const branches = line('M0 0V-78M0-38l15-15M0-52l-13-13', ink.navy, 3);
  return at(x, y, [mirrored(0, shape(half, lit)), shape(half, shade), branches], { scale });
}

/** One tapering leaf of grass or weed, rooted at a point. */
function blade(x: number, y: number, height: number, lean: number, colour: Ink): Art {
  const width = 2 + height / 22;
  const up = `C${-lean} ${-height * 0.4} ${lean * 0.8 - width} ${-height * 0.6} ${lean} ${-height}`;
  const down = `C${lean * 0.8 + width * 1.5} ${-height * 0.6} ${width * 1.5 - lean} ${-height * 0.4} ${width} 0`;
  return at(x, y, shape(`M0 0${up}${down}Z`, colour));
}

export function grasses(box: Box, count: number, height: number, inks: Inks): Art {
  return scatter(box, count, (x, y, index) =>
    blade(
      x,
      y,
      height * (0.5 + wobble(index + 5) / 2),
      height * (wobble(index + 9) * 0.36 - 0.12),
      inkAt(inks, index),
    ),
  );
}

/** Flowering stalks, such as thrift or heather. */
export function flowers(box: Box, count: number, stalk: Ink, petals: Inks): Art {
  return scatter(box, count, (x, y, index) => {
    const lean = wobble(index) * 20 - 10;
    return [
      line(`M${x} ${y}q0-16 ${lean}-30`, stalk, 1.6),
      disc(x + lean, y - 30, 4 + wobble(index + 1) * 3, inkAt(petals, index)),
    ];
  });
}
