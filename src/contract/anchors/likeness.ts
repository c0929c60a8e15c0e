import { type Span, type Wording, wordingAt } from './anchor.ts';

interface Word extends Span {
  key: string;
}

/** A stretch of the words that a text shares with a quote, by their numbers. */
interface Stretch {
  first: number;
  last: number;
  shared: number;
}

const wordPattern = /[\u3040-\u9FFF]|(?:(?![\u3040-\u9FFF])[\p{L}\p{N}\p{M}])+/gu;
const nearLength = 20;
/** Fewer words than these are like too many others. */
const fewestWords = 4;

/** Every passage of a story is sought in the same text, which is long. */
let lastSplit = { text: '', words: [] as Word[] };

/** Up to 1 for the words of a place, and up to 1 for its surroundings, of which the nearest count double. */
export function scoreOf(text: string, span: Span, sought: Wording): number {
  const { quote, before, after } = wordingAt(text, span);
  const surroundings =
    likeness(before, sought.before) +
    likeness(after, sought.after) +
    likeness(before.slice(-nearLength), sought.before.slice(-nearLength)) +
    likeness(after.slice(0, nearLength), sought.after.slice(0, nearLength));
  return likeness(quote, sought.quote) + surroundings / 4;
}

/** The places that hold at least half of a quote's words, close together and in any order. */
export function placesLike(text: string, quote: string): Span[] {
  const quoted = wordsOf(quote);
  if (quoted.length < fewestWords) return [];
  if (lastSplit.text !== text) lastSplit = { text, words: wordsOf(text) };
  const wanted = tally(quoted);
  const hits = lastSplit.words.filter(({ key }) => wanted.has(key));
  return bestStretches(hits, wanted, quote.length * 1.5, lettersIn(quoted) / 2).map(({ first, last }) =>
    withoutStragglers(hits.slice(first, last + 1)),
  );
}

/** Slides a window of `reach` characters along, and keeps the best of those that overlap. */
function bestStretches(hits: Word[], wanted: Map<string, number>, reach: number, least: number): Stretch[] {
  const missing = new Map(wanted);
  const best: Stretch[] = [];
  let [first, shared] = [0, 0];

  function hold({ key }: Word, change: 1 | -1): void {
    const earlier = missing.get(key) ?? 0;
    missing.set(key, earlier - change);
    shared += (Math.max(earlier, 0) - Math.max(earlier - change, 0)) * key.length;
  }

  for (const [last, word] of hits.entries()) {
    hold(word, 1);
    for (let oldest = hits[first]; oldest && word.to - oldest.from > reach; oldest = hits[++first])
      hold(oldest, -1);
    if (shared < least) continue;
    const previous = best.at(-1);
    if (!previous || previous.last < first) best.push({ first, last, shared });
    else if (shared > previous.shared) Object.assign(previous, { first, last, shared });
  }
  return best;
}

/** A short word that stands far from the rest, such as “the”, belongs to another sentence. */
function withoutStragglers(hits: Word[]): Span {
  const isClose = (word: Word, other = word): boolean =>
    Math.max(other.from - word.to, word.from - other.to) <= 3 * word.key.length;
  const first = hits.find((word, place) => isClose(word, hits[place + 1]));
  const last = hits.findLast((word, place) => word === first || isClose(word, hits[place - 1]));
  return { from: first?.from ?? 0, to: last?.to ?? 0 };
}

/** The share of their letters that lies in words which both have. */
function likeness(one: string, other: string): number {
  if (one === other) return 1;
  const [ours, theirs] = [wordsOf(one), wordsOf(other)];
  const held = tally(theirs);
  let shared = 0;
  for (const [key, count] of tally(ours)) shared += Math.min(count, held.get(key) ?? 0) * key.length;
  return shared && (2 * shared) / (lettersIn(ours) + lettersIn(theirs));
}

function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(wordPattern), ({ 0: word, index }) => ({
    key: word.toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

function tally(words: Word[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { key } of words) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function lettersIn(words: Word[]): number {
  return words.reduce((sum, { key }) => sum + key.length, 0);
}
