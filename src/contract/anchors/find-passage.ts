import { type Anchor, perfectScore, quotable, type Span, surroundingLength, wordingAt } from './anchor.ts';
import { placesLike, scoreOf } from './likeness.ts';

interface Candidate extends Span {
  score: number;
}

const mostCandidates = 100;
/** So few characters can turn up elsewhere by chance. */
const shortQuote = 25;
/** The same words, with a quarter of their surroundings. */
const convincingScore = 1.25;
/** A rival's score drifts as its own surroundings are edited. */
const drift = 0.1;

export function anchorAt(text: string, span: Span): Anchor {
  const wording = wordingAt(text, span);
  const copies = copiesOf(text, wording.quote);
  const copy = copies.findIndex(({ from }) => from === span.from);
  const anchor = { ...wording, start: span.from, copies: copies.length, copy, rival: 0 };
  const others = lookalikes(text, anchor, copies).filter((other) => !overlap(other, span));
  return { ...anchor, rival: ranked(text, anchor, others)[0]?.score ?? 0 };
}

/** By a passage's anchors, newest first. One whose words are still there is trusted before a likeness. */
export function findPassage(text: string, anchors: Anchor[]): Span | undefined {
  let alike: Span | undefined;
  for (const anchor of anchors) {
    const found = findBy(text, anchor);
    const span = found && { from: found.from, to: found.to };
    if (span && text.slice(span.from, span.to) === anchor.quote) return span;
    alike ??= span;
  }
  return alike;
}

function findBy(text: string, anchor: Anchor): Span | undefined {
  const copies = copiesOf(text, anchor.quote);
  if (copies.length < anchor.copies) return inItsPlace(text, anchor) ?? elsewhere(text, anchor, copies);
  // Nothing but their order tells such copies apart.
  if (anchor.rival === perfectScore && copies.length === anchor.copies) return copies[anchor.copy];
  const candidates = ranked(text, anchor, copies);
  const best = candidates.find((candidate) => !isRival(candidate, anchor)) ?? candidates[0];
  const isDoubtful = anchor.quote.length < shortQuote && (best?.score ?? 0) < convincingScore;
  return (isDoubtful ? inItsPlace(text, anchor) : undefined) ?? best;
}

/** Whatever stands between the passage's surroundings, or between as much of them as is left. */
function inItsPlace(text: string, anchor: Anchor): Span | undefined {
  for (const length of [surroundingLength, 32, 16]) {
    const [gap] = nearest(gapsBetween(text, anchor, length), anchor);
    if (!gap) continue;
    const span = quotable(text, gap);
    if (!span) return undefined;
    const { quote } = wordingAt(text, span);
    if (!/[^\s\p{P}]/u.test(quote)) return undefined;
    if (length === surroundingLength) return span;
    // Another place that says the same can begin and end in the same way.
    const score = scoreOf(text, span, anchor);
    const isTwin = quote === anchor.quote ? score <= anchor.rival + drift : isRival({ score }, anchor);
    return isTwin ? undefined : span;
  }
  return undefined;
}

function gapsBetween(text: string, anchor: Anchor, length: number): Span[] {
  // The space beside a passage often goes with it.
  const [lead, trail] = [anchor.before.slice(-length).trim(), anchor.after.slice(0, length).trim()];
  const widest = 3 * anchor.quote.length + 100;
  const starts = lead ? nearest(copiesOf(text, lead), anchor).map(({ to }) => to) : [0];
  return starts.flatMap((from) => {
    const width = trail ? text.slice(from, from + widest + trail.length).indexOf(trail) : text.length - from;
    return width >= 0 && width <= widest ? [{ from, to: from + width }] : [];
  });
}

/** A place that was as like it before is not the passage, but another that says much the same. */
function elsewhere(text: string, anchor: Anchor, copies: Span[]): Span | undefined {
  const [best] = ranked(text, anchor, lookalikes(text, anchor, copies));
  return best && best.score > anchor.rival + drift ? best : undefined;
}

function isRival({ score }: Pick<Candidate, 'score'>, { rival }: Anchor): boolean {
  return score === rival && score < perfectScore;
}

function lookalikes(text: string, anchor: Anchor, copies: Span[]): Span[] {
  const near = nearest(copies, anchor);
  const alike = nearest(placesLike(text, anchor.quote), anchor);
  return [...near, ...alike.filter((span) => !near.some((copy) => overlap(copy, span)))];
}

/** Best first, and of equals the nearest. */
function ranked(text: string, anchor: Anchor, spans: Span[]): Candidate[] {
  return nearest(spans, anchor)
    .map((span) => ({ ...span, score: scoreOf(text, span, anchor) }))
    .sort((a, b) => b.score - a.score);
}

function nearest(spans: Span[], { start }: Anchor): Span[] {
  const distance = ({ from }: Span): number => Math.abs(from - start);
  return spans.toSorted((a, b) => distance(a) - distance(b)).slice(0, mostCandidates);
}

function copiesOf(text: string, words: string): Span[] {
  const copies: Span[] = [];
  for (let from = text.indexOf(words); from >= 0; from = text.indexOf(words, from + 1))
    copies.push({ from, to: from + words.length });
  return copies;
}

function overlap(one: Span, other: Span): boolean {
  return one.from < other.to && other.from < one.to;
}
