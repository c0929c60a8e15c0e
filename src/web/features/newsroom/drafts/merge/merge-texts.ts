import { type ArticleField, fieldNames, plainField, type SpecialField } from '#contract/article-fields.ts';
import type { MarkupNode } from '#contract/blocks/markup-node.ts';
import { personIdOf } from '#contract/bylines.ts';
import { type DraftText, unchosen } from '#contract/calls/drafts.ts';
import { type Message, msg } from '#contract/messages.ts';
import { areAlike } from '#web/features/base/markup/hunks.ts';
import { isEqual } from '#web/shared/forms/merge-edits.ts';
import { htmlOf, linesOf, textOf, tokensOf } from './lines.ts';
import { mergeLines, type Rivals } from './merge-lines.ts';
import { mapThreeWays, type ThreeWays } from './three-ways.ts';

/** A place that both have changed. Of a choice, such as the cover, only mine can stay, and it has no `words`. */
export interface Clash {
  label: Message;
  words?: Rivals;
}

export interface MergedText {
  text: DraftText;
  clashes: Clash[];
}

type Parse = (html: string) => MarkupNode[];
type Way = 'words' | 'body' | 'set' | 'choice' | 'withCover';

const ways: Record<SpecialField, [Way, label: Message]> = {
  articleTitle: ['words', msg('Headline')],
  articleBody: ['body', msg('Text')],
  articleImage: ['choice', msg('Picture')],
  imageDeleteUrl: ['withCover', msg('Picture')],
  publisherName: ['choice', msg('Publisher')],
  articleTags: ['set', msg('Tags')],
  access: ['choice', msg('Who can read it')],
  slug: ['choice', msg('Slug')],
  postedDate: ['choice', msg('Date')],
  publishAt: ['choice', msg('Time of publication')],
  bylines: ['choice', msg('Bylines')],
  isLiveBlog: ['choice', msg('Live coverage')],
  language: ['choice', msg('Language')],
  translationOf: ['choice', msg('Original')],
  translatedFrom: ['choice', msg('Original')],
};

/** Takes their changes into my text. A field that they have not changed stays exactly as I have it. */
export function mergeTexts(texts: ThreeWays<DraftText>, parse: Parse): MergedText {
  const clashes: Clash[] = [];

  function merge(name: ArticleField): unknown {
    const [way, label] = isSpecial(name) ? ways[name] : (['words', plainField(name).label] as const);
    const values = mapThreeWays(texts, (text) => text[name]);
    const { base, mine, theirs } = mapThreeWays(texts, (text) => compared(text, name));
    if (way === 'withCover')
      return values[merge('articleImage') === texts.mine.articleImage ? 'mine' : 'theirs'];
    if (isEqual(theirs, base) || isEqual(theirs, mine)) return values.mine;
    if (way === 'set') return mergeSets(values as ThreeWays<string[]>);
    if (way === 'choice') {
      if (isEqual(mine, base)) return values.theirs;
      if (!clashes.some((clash) => clash.label === label)) clashes.push({ label });
      return values.mine;
    }
    const merged = mergeWriting(values as ThreeWays<string>, way === 'body' ? parse : undefined);
    clashes.push(...merged.clashes.map((words) => ({ label, words })));
    return merged.value;
  }

  return { text: Object.fromEntries(fieldNames.map((name) => [name, merge(name)])) as DraftText, clashes };
}

/** The labels of the settings that differ, which a comparison of two versions leaves out. */
export function changedChoices(before: DraftText, after: DraftText): Message[] {
  return (Object.keys(unchosen) as (keyof typeof unchosen)[])
    .filter((name) => before[name] !== after[name])
    .map((name) => ways[name][1]);
}

/** Without `parse` it is plain text, which is merged as one cell: rival wordings stand side by side. */
export function mergeWriting(values: ThreeWays<string>, parse?: Parse): { value: string; clashes: Rivals[] } {
  const asCell: Parse = (text) => [{ tag: 'td', attributes: {}, children: [text] }];
  const sides = mapThreeWays(values, (value) => linesOf((parse ?? asCell)(value)));
  const { lines, clashes } = mergeLines(sides);
  if (areAlike(lines, sides.mine)) return { value: values.mine, clashes };
  if (areAlike(lines, sides.theirs)) return { value: values.theirs, clashes };
  return { value: parse ? htmlOf(lines) : textOf(tokensOf(lines)), clashes };
}

export function mergeSets({ base, mine, theirs }: ThreeWays<string[]>): string[] {
  const isRemoved = (item: string): boolean =>
    base.includes(item) && !(mine.includes(item) && theirs.includes(item));
  return [...new Set([...mine, ...theirs])].filter((item) => !isRemoved(item));
}

/** The server drops the space that somebody has just typed, and respells names. Neither is a change of theirs. */
function compared(text: DraftText, name: ArticleField): unknown {
  if (name === 'bylines') return text.bylines.map((named) => personIdOf(named) ?? named.name);
  const value = text[name];
  return typeof value === 'string' ? value.trim() : value;
}

function isSpecial(name: ArticleField): name is SpecialField {
  return name in ways;
}
