import { areAlike } from '#web/features/base/markup/hunks.ts';
import {
  blockOf,
  type Line,
  lineOf,
  linesIn,
  lineStart,
  textOf,
  type Token,
  tokensOf,
  wordsOf,
} from './lines.ts';
import { mapThreeWays, stretchesOf, type ThreeWays } from './three-ways.ts';

/** The words that each has in a place that both changed. One is empty if they deleted what the other changed. */
export type Rivals = Omit<ThreeWays<string>, 'base'>;

export interface MergedLines {
  lines: Line[];
  clashes: Rivals[];
}

/** A line, or a few, as each side would have it. */
type Passage = Omit<ThreeWays<Token[]>, 'base'>;

/** A second one of these would break its table or picture. */
const singleBlocks = new Set(['td', 'th', 'caption', 'figcaption']);

/** Merges by line, and by word where both have changed a line. No word that either has added is left out. */
export function mergeLines(bodies: ThreeWays<Line[]>): MergedLines {
  const clashes: Rivals[] = [];
  const lines = stretchesOf(bodies).flatMap((stretch) => {
    if ('settled' in stretch) return stretch.settled;
    const tokens = mapThreeWays(stretch, tokensOf);
    return linesIn(withoutChoosing(tokens, clashes) ?? mergeWords(tokens, clashes));
  });
  return { lines, clashes };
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
  const second = isBeside
    ? [...wordsOf(['/']), ...first.words]
    : tokensOf([lineOf(lineStart(path, path.length - 1), first.words)]);
  return [...passage.theirs, ...second, ...tokensOf(rest)];
}

function rivalsIn({ mine, theirs }: Passage): Rivals {
  return { mine: textOf(mine).trim(), theirs: textOf(theirs).trim() };
}
