import type { Ink } from './inks.ts';

/** SVG markup, or a list of layers printed from back to front. */
export type Art = string | readonly Art[];
export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

interface Placement {
  scale?: number;
  /** Degrees clockwise. */
  turn?: number;
  flip?: boolean;
}

/** Drawings are measured in units of two pixels, so a scene is 900 by 600. */
const pixelsPerUnit = 2;

export function svgDocument(width: number, height: number, art: Art): string {
  const size = `width="${width * pixelsPerUnit}" height="${height * pixelsPerUnit}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="round">${markup(art)}</svg>`;
}

function markup(art: Art): string {
  return typeof art === 'string' ? art : art.map(markup).join('');
}

export function ground(fill: Ink): Art {
  return `<rect width="100%" height="100%" fill="${fill}"/>`;
}

export function rect(x: number, y: number, width: number, height: number, fill: Ink, radius = 0): Art {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: Ink): Art {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, across: number, down: number, fill: Ink): Art {
  return `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}"/>`;
}

export function ring(x: number, y: number, radius: number, stroke: Ink, width: number): Art {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
}

export function shape(path: string, fill: Ink): Art {
  return `<path d="${path}" fill="${fill}" fill-rule="evenodd"/>`;
}

export function line(path: string, stroke: Ink, width: number): Art {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round"/>`;
}

export function dashes(path: string, stroke: Ink, width: number, dash: number, gap = dash): Art {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${dash} ${gap}"/>`;
}

/** A round-headed door or window. */
export function arch(x: number, y: number, width: number, height: number, fill: Ink): Art {
  return shape(archPath(x, y, width, height), fill);
}

export function archPath(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x} ${y + height}V${y + radius}a${radius} ${radius} 0 0 1 ${width} 0V${y + height}Z`;
}

export function ovalPath(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function pathThrough(...points: Point[]): string {
  return `M${points.map((point) => point.join(' ')).join('L')}`;
}

/** Moves a drawing's origin to a point. */
export function at(
  x: number,
  y: number,
  art: Art,
  { scale = 1, turn = 0, flip = false }: Placement = {},
): Art {
  return transformed(`translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`, art);
}

export function transformed(transform: string, art: Art): Art {
  return [`<g transform="${transform}">`, art, '</g>'];
}

/** A drawing and its mirror image about a vertical line. */
export function mirrored(axis: number, art: Art): Art {
  return [art, at(2 * axis, 0, art, { flip: true })];
}

/** A thin ink that lets the layers below show through. */
export function overprint(opacity: number, art: Art): Art {
  return [`<g opacity="${opacity}">`, art, '</g>'];
}

/** Reprints a drawing in one ink, for shadows and distant shapes. */
export function silhouette(colour: Ink, art: Art): Art {
  return markup(art).replaceAll(/"#[0-9a-f]{6}"/g, `"${colour}"`);
}

export function within(path: string, art: Art): Art {
  // Named after its outline, so that a scene's markup never depends on what was drawn before it.
  let hash = 0;
  for (const character of path) hash = (hash * 31 + character.charCodeAt(0)) >>> 0;
  const id = `clip${hash}`;
  return [`<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">`, art, '</g>'];
}

export function repeat(count: number, draw: (index: number) => Art): Art {
  return Array.from({ length: count }, (_, index) => draw(index));
}

export function grid(columns: number, rows: number, draw: (column: number, row: number) => Art): Art {
  return repeat(rows, (row) => repeat(columns, (column) => draw(column, row)));
}

/** Copies of a drawing at even turns about the origin. */
export function radial(count: number, art: Art): Art {
  return repeat(count, (index) => at(0, 0, art, { turn: (index * 360) / count }));
}
