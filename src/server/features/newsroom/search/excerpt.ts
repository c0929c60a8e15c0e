import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { Pieces } from '#contract/calls/search.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { onOneLine } from '#contract/one-line.ts';
import { earliestPlaceOf, type Word, wordsOf } from './words.ts';

type Span = Pick<Word, 'start' | 'end'>;

const excerptLength = 220;
const wordsBefore = 8;

/** The text, cut where matches begin and end. */
export function highlight(text: string, phrases: string[][]): Pieces {
  const words = [...wordsOf(text)];
  const spans: Span[] = [];
  for (const [index, { start }] of words.entries()) {
    for (const phrase of phrases.filter((wanted) => standsAt(wanted, words, index))) {
      const end = words[index + phrase.length - 1]?.end ?? start;
      const last = spans.at(-1);
      if (last && start <= last.end) last.end = Math.max(last.end, end);
      else spans.push({ start, end });
    }
  }
  return [
    ...spans.flatMap(({ start, end }, index) => [
      { text: text.slice(spans[index - 1]?.end ?? 0, start), isMatch: false },
      { text: text.slice(start, end), isMatch: true },
    ]),
    { text: text.slice(spans.at(-1)?.end ?? 0), isMatch: false },
  ].filter((piece) => piece.text !== '');
}

/** The passage around the longest thing asked for, which is likely to be the most telling. */
export function excerptOf({ standfirst, articleDescription }: ArticleDetails, phrases: string[][]): Pieces {
  const [longest = []] = phrases.toSorted((a, b) => b.join('').length - a.join('').length);
  for (const text of [standfirst, articleDescription]) {
    const start = passageStart(text, longest);
    if (start !== undefined) return highlight(passage(text, start), phrases);
  }
  return highlight(passage(standfirst || articleDescription, 0), phrases);
}

function standsAt(phrase: string[], words: Word[], index: number): boolean {
  return phrase.every((wanted, offset) => {
    const word = words[index + offset];
    return word?.folded === wanted || word?.parts.includes(wanted);
  });
}

function passageStart(text: string, phrase: string[]): number | undefined {
  const read: Word[] = [];
  const spaceBefore = text.lastIndexOf(' ', earliestPlaceOf(phrase[0] ?? '', text) - excerptLength);
  for (const word of wordsOf(text, spaceBefore + 1)) {
    const index = read.push(word) - phrase.length;
    if (!standsAt(phrase, read, index)) continue;
    return word.end < excerptLength / 2 ? 0 : (read[index - wordsBefore]?.start ?? read[index]?.start);
  }
  return undefined;
}

function passage(text: string, start: number): string {
  const rest = text.slice(start);
  const kept = cutToLength(rest, excerptLength);
  const ended = kept === rest ? kept : `${kept.replace(/\s+\S{0,20}$/u, '')}…`;
  return (start > 0 ? '…' : '') + onOneLine(ended);
}
