import { areAlike } from '#web/features/base/markup/hunks.ts';
import {
  blockOf,
  type Line,
  lineOf,
  linesIn,
  lineStart,
  opensGallery,
  textOf,
  type Token,
  tokensOf,
  wordsOf,
} from './lines.ts';
import { mapThreeWays, stretchesOf, type ThreeWays } from './three-ways.ts';
import { mended, type Unit, unitsOf } from './whole-blocks.ts';

/** The words that each has in a place that both changed. One is empty if they deleted what the other changed. */
export type Rivals = Omit<ThreeWays<string>, 'base'>;

export interface MergedLines {
  lines: Line[];
  clashes: Rivals[];
}

/** A line, or a few, as each side would have it. */
type Passage = Omit<ThreeWays<Token[]>, 'base'>;

/** A second one of these would break its table, picture or embed. */
const singleBlocks = new Set(['td', 'th', 'caption', 'figcaption', 'a']);

/** Merges by line, and by word where both have changed a line. No word that either has added is left out. */
export function mergeLines(bodies: ThreeWays<Line[]>): MergedLines {
  const clashes: Rivals[] = [];
  return { lines: mergeUnits(bodies, 'body', clashes), clashes };
}

function mergeUnits(sides: ThreeWays<Line[]>, within: 'body' | 'gallery', clashes: Rivals[]): Line[] {
  const flat = (units: Unit[]): Line[] => units.flatMap(({ lines }) => lines);
  return stretchesOf(mapThreeWays(sides, (lines) => unitsOf(lines, within))).flatMap((stretch) => {
    if ('settled' in stretch) return flat(stretch.settled);
    const lines = mapThreeWays(stretch, flat);
    const tokens = mapThreeWays(lines, tokensOf);
    const unchosen = withoutChoosing(tokens, clashes);
    const hasGallery = within === 'body' && lines.base.some(({ start }) => opensGallery(start.path));
    if (!unchosen && hasGallery) return mended(mergeUnits(lines, 'gallery', clashes));
    const merged = linesIn(unchosen ?? mergeWords(tokens, clashes));
    return within === 'body' ? mended(merged) : merged;
  });
}

function mergeWords(tokens: ThreeWays<Token[]>, clashes: Rivals[]): Token[] {
  let passage: Passage = { mine: [], theirs: [] };
  const passages = [passage];
  for (const stretch of stretchesOf(tokens)) {
    const settled = 'settled' in stretch ? stretch.settled : withoutChoosing(stretch, clashes);
    for (const token of settled ?? []) {
      if ('path' in token) passages.push((passage = { mine: [], theirs: [] }));
      passage.mine.push(token);
      passage.theirs.push(token);
    }
    if (!settled && 'base' in stretch) {
      clashes.push(rivalsIn(stretch));
      passage.mine = passage.mine.concat(stretch.mine);
      passage.theirs = passage.theirs.concat(stretch.theirs);
    }
  }
  return passages.flatMap(bothWordings);
}

/** What both have added at one point follows each other, and a change outlives a deletion. Otherwise undefined. */
function withoutChoosing(place: ThreeWays<Token[]>, clashes: Rivals[]): Token[] | undefined {
  const { base, mine, theirs } = place;
  if (base.every((token) => 'pieces' in token && token.pieces.every(({ text, tag }) => !tag && !text.trim())))
    return [...theirs, ...mine];
  if (mine.length > 0 && theirs.length > 0) return undefined;
  clashes.push(rivalsIn(place));
  return [...theirs, ...mine];
}

/** Theirs, and then mine. */
function bothWordings(passage: Passage): Token[] {
  if (areAlike(passage.mine, passage.theirs)) return passage.mine;
  const theirs = linesIn(passage.theirs);
  const known = new Set(theirs.map(({ key }) => key));
  const [first, ...rest] = linesIn(passage.mine).filter(({ key }) => !known.has(key));
  if (!first) return passage.theirs;
  const { path } = first.start;
  const isBeside = singleBlocks.has(blockOf(first.start)) && theirs.at(-1)?.start.key === first.start.key;
  // A link that leads elsewhere needs a whole block of its own.
  const shared = path.length - (blockOf(first.start) === 'a' ? 2 : 1);
  const second = isBeside
    ? [...wordsOf(['/']), ...first.words]
    : tokensOf([lineOf(lineStart(path, shared), first.words)]);
  return [...passage.theirs, ...second, ...tokensOf(rest)];
}

function rivalsIn({ mine, theirs }: Passage): Rivals {
  return { mine: textOf(mine).trim(), theirs: textOf(theirs).trim() };
}
