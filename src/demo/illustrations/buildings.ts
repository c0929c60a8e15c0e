import { ink, inkAt, type Ink, type Inks } from './inks.ts';
import { arch, at, dashes, line, overprint, rect, repeat, shape, type Art } from './shapes.ts';

export function sashWindow(x: number, y: number, width: number, height: number, glass: Ink = ink.navy): Art {
  return [
    rect(x - 2, y - 2, width + 4, height + 5, ink.cream),
    rect(x, y, width, height, glass),
    line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, ink.cream, 1.2),
  ];
}

/** A cottage 60 units wide with its gable in shade, standing on its front left corner. */
export function cottage(wall: Ink, roof: Ink = ink.navy, glass: Ink = ink.navy): Art {
  const gable = 'M60 0V-52L72-76L86-52V0Z';
  return [
    rect(18, -87, 9, 14, ink.rust),
    rect(0, -52, 61, 52, wall),
    shape(gable, wall),
    overprint(0.3, shape(gable, ink.navy)),
    shape('M-3-51L10-77H73L60-51Z', roof),
    repeat(3, (bay) => rect(8 + bay * 17, -44, 9, 12, glass)),
    rect(8, -22, 9, 12, glass),
    rect(42, -22, 9, 12, glass),
    arch(24.5, -22, 10, 22, roof),
  ];
}

/** A row of cottages, each `rise` units above the last. */
export function terrace(count: number, walls: Inks, rise = 0, roof: Ink = ink.navy): Art {
  return repeat(count, (index) => at(index * 62, -index * rise, cottage(inkAt(walls, index), roof)));
}

export function church(wall: Ink, roof: Ink): Art {
  const nave = [
    rect(20, -40, 70, 40, wall),
    shape('M20-64H80L94-40H20Z', roof),
    repeat(3, (bay) => arch(38 + bay * 17, -32, 8, 20, roof)),
  ];
  return [nave, rect(0, -95, 30, 95, wall), shape('M-2-95L15-160L32-95Z', roof), arch(10, -84, 10, 20, roof)];
}

export function railing(x: number, y: number, width: number, height: number, colour: Ink): Art {
  return [
    line(`M${x} ${y - height}h${width}M${x} ${y - height / 2}h${width}`, colour, height / 12),
    dashes(`M${x} ${y - height / 2}h${width + 1}`, colour, height, height / 10, height * 0.8),
  ];
}

/** A steel truss along the x axis, made of square bays. */
export function truss(bays: number, depth: number, colour: Ink): Art {
  const braces = `l${depth / 2} ${-depth}l${depth / 2} ${depth}`.repeat(bays);
  return [
    line(`M0 0${braces}`, colour, depth / 10),
    line(`M0 0h${bays * depth}M0 ${-depth}h${bays * depth}`, colour, depth / 6),
  ];
}

export function streetLamp(colour: Ink): Art {
  return [
    line('M0 0V-150', colour, 4),
    rect(-5, -34, 10, 34, colour, 2),
    shape('M-7-150L-12-174H12L7-150Z', ink.cream),
    line('M-7-150L-12-174H12L7-150Z', colour, 2),
    shape('M-16-173L0-186L16-173Z', colour),
  ];
}
