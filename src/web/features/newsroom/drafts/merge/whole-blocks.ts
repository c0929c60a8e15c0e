import { blockOf, type Line, lineOf, lineStart, nameIn, opensGallery, wordsOf } from './lines.ts';

/** Lines that are kept, moved or deleted together. */
export interface Unit {
  key: string;
  lines: Line[];
}

/** A figure is one unit, so that no caption is parted from its picture. Within a gallery, each picture is. */
export function unitsOf(lines: Line[], within: 'body' | 'gallery'): Unit[] {
  const units: Line[][] = [];
  for (const line of lines) {
    const { path, shared } = line.start;
    const isFigure = (tag: string): boolean =>
      nameIn(tag) === 'figure' && (within === 'body' || !opensGallery([tag]));
    const last = units.at(-1);
    if (last && path.slice(0, shared).some(isFigure)) last.push(line);
    else units.push([line]);
  }
  return units.map((unit) => ({ key: unit.map(({ key }) => key).join(''), lines: unit }));
}

/** Where both have been at work, a figure still has one caption, and the notes stand in one list. */
export function mended(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines.filter((each, place) => !isEmptyGallery(each, lines[place + 1]))) {
    const last = whole.at(-1);
    const next = last && !staysInGallery(line, last) ? following(last, line) : line;
    if (last && isCaption(next) && next.start.key === last.start.key)
      whole[whole.length - 1] = lineOf(last.start, [...last.words, ...wordsOf(['/']), ...next.words]);
    else if (last && staysInGallery(next, last)) whole.splice(-1, 0, next);
    else whole.push(next);
  }
  return whole;
}

function following({ start: before }: Line, line: Line): Line {
  const { path, shared } = line.start;
  const isNote = (tags: string[]): boolean => tags[0]?.includes(' data-block="footnotes"') ?? false;
  if (shared === 0 && isNote(path) && isNote(before.path)) return lineOf(lineStart(path, 1), line.words);
  // One may have made the picture wide while the other wrote its caption.
  const figure = before.path[shared - 1] ?? '';
  if (!isCaption(line) || nameIn(figure) !== 'figure') return line;
  return lineOf(lineStart(path.with(shared - 1, figure), shared), line.words);
}

function isCaption({ start }: Line): boolean {
  return blockOf(start) === 'figcaption' && start.shared === start.path.length - 1;
}

/** A picture that one has added goes before the caption that the other gave the gallery. */
function staysInGallery({ start }: Line, caption: Line): boolean {
  const around = caption.start.path.slice(0, -1);
  const isInPicture =
    start.path.length > around.length && nameIn(start.path[around.length] ?? '') === 'figure';
  return isCaption(caption) && opensGallery(around) && isInPicture && start.shared >= around.length;
}

function isEmptyGallery({ start: { path }, words }: Line, next: Line | undefined): boolean {
  return opensGallery(path) && words.length === 0 && (next?.start.shared ?? 0) < path.length;
}
