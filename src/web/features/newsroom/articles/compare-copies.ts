import { plainField, plainFields, type SpecialField } from '#contract/article-fields.ts';
import type { ArticleForm } from '#contract/calls/writing.ts';
import { type BodyOutline, outlineOfHtml, outlineOfText } from './body-outline.ts';
import { type Passage, passagesOf, type Piece, piecesOf } from './text-difference.ts';

/** One version of an article: a form's values, a draft or a manuscript. */
export type Copy = { [Field in keyof ArticleForm]?: ArticleForm[Field] | null };

interface Comparison {
  fields: { label: string; pieces: Piece[] }[];
  /** Things that came or went as a whole. */
  items: { label: string; pieces: (Piece & { picture?: string })[] }[];
  /** Empty when the words of the body are the same. */
  passages: Passage[];
  /** The body's markup changed in a way that nothing above names. */
  hasOtherFormatting: boolean;
}

interface Item {
  text: string;
  picture?: string;
}

type ItemsOf = (copy: Copy, labelOfTag: (tag: string) => string) => Item[];

/** An editor approves what this shows, so it leaves out only what no reader sees. */
const comparedAs: Record<SpecialField, 'words' | 'body' | 'unseen' | [label: string, ItemsOf]> = {
  articleTitle: 'words',
  articleBody: 'body',
  articleImage: [
    'Picture',
    ({ articleImage }) => (articleImage ? [{ text: '', picture: articleImage }] : []),
  ],
  imageDeleteUrl: 'unseen',
  publisherName: ['Publisher', ({ publisherName }) => (publisherName ? [{ text: publisherName }] : [])],
  articleTags: [
    'Tags',
    ({ articleTags }, labelOfTag) => (articleTags ?? []).map((tag) => ({ text: labelOfTag(tag) })),
  ],
};

const fieldLabels = [
  ['articleTitle', 'Title'] as const,
  ...plainFields.map((name) => [name, plainField(name).label] as const),
];

export function compareCopies(before: Copy, after: Copy, labelOfTag: (tag: string) => string): Comparison {
  const [oldBody, newBody] = [outlineOf(before), outlineOf(after)];
  const passages = passagesOf(oldBody.paragraphs, newBody.paragraphs);
  const isReworded = passages.some((passage) => 'pieces' in passage);
  const inBody = changedItems(itemsOfBody(oldBody, newBody), itemsOfBody(newBody, oldBody));
  const hasOtherMarkup = Boolean(
    before.articleBody && after.articleBody && before.articleBody !== after.articleBody,
  );
  return {
    fields: fieldLabels
      .filter(([field]) => (before[field] ?? '') !== (after[field] ?? ''))
      .map(([field, label]) => ({ label, pieces: piecesOf(before[field] ?? '', after[field] ?? '') })),
    items: [...changedItems(itemsOfCopy(before, labelOfTag), itemsOfCopy(after, labelOfTag)), ...inBody],
    passages: isReworded ? passages : [],
    hasOtherFormatting: hasOtherMarkup && !isReworded && inBody.length === 0,
  };
}

function outlineOf({ articleBody, articleDescription }: Copy): BodyOutline {
  return articleBody ? outlineOfHtml(articleBody) : outlineOfText(articleDescription ?? '');
}

function itemsOfCopy(copy: Copy, labelOfTag: (tag: string) => string): Record<string, Item[]> {
  const listed = Object.values(comparedAs).filter((way) => typeof way !== 'string');
  return Object.fromEntries(listed.map(([label, itemsOf]) => [label, itemsOf(copy, labelOfTag)]));
}

/** Formatting counts only on words that the other body has without it: new words are shown as such. */
function itemsOfBody(body: BodyOutline, other: BodyOutline): Record<string, Item[]> {
  const otherText = other.paragraphs.join(' ');
  return {
    'Pictures in the text': body.pictures.map(({ src, alt }) => ({ text: alt, picture: src })),
    Links: body.links.map((text) => ({ text })),
    Formatting: body.formats
      .filter(({ text }) => text !== '' && otherText.includes(text))
      .filter(
        ({ name, text }) =>
          !other.formats.some((format) => format.name === name && format.text.includes(text)),
      )
      .map(({ name, text }) => ({ text: `${name}: “${text}”` })),
  };
}

function changedItems(before: Record<string, Item[]>, after: Record<string, Item[]>): Comparison['items'] {
  return Object.entries(before)
    .map(([label, oldItems]) => ({
      label,
      pieces: [
        ...without(oldItems, after[label] ?? []).map((item) => ({ ...item, change: 'removed' as const })),
        ...without(after[label] ?? [], oldItems).map((item) => ({ ...item, change: 'added' as const })),
      ],
    }))
    .filter(({ pieces }) => pieces.length > 0);
}

function without(items: Item[], others: Item[]): Item[] {
  const known = new Set(others.map((item) => JSON.stringify(item)));
  return items.filter((item) => !known.has(JSON.stringify(item)));
}
