import { ink, inkAt, type Inks } from './inks.ts';
import { at, line, repeat, shape, type Art, type Point } from './shapes.ts';

export function bunting([fromX, fromY]: Point, [toX, toY]: Point, sag: number, inks: Inks, size = 22): Art {
  const [across, down] = [toX - fromX, toY - fromY];
  const count = Math.floor(Math.hypot(across, down) / (size * 1.1));
  const flags = repeat(count, (index) => {
    const along = (index + 0.5) / count;
    const turn = (Math.atan((down + 4 * sag * (1 - 2 * along)) / across) * 180) / Math.PI;
    const flag = shape(`M${-size / 2} 0h${size}L0 ${size * 1.25}Z`, inkAt(inks, index));
    return at(fromX + across * along, fromY + down * along + 4 * sag * along * (1 - along), flag, { turn });
  });
  return [
    flags,
    line(`M${fromX} ${fromY}q${across / 2} ${down / 2 + 2 * sag} ${across} ${down}`, ink.navy, 1.3),
  ];
}
