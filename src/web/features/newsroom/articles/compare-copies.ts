import { plainField, plainFields, type SpecialField } from '#contract/article-fields.ts';
import { chosenBylines, isSameBylines, type Named, nameList } from '#contract/bylines.ts';
import type { ArticleForm } from '#contract/calls/writing.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { type BodyOutline, outlineOfHtml, outlineOfText } from './body-outline.ts';
import { type Passage, passagesOf, type Piece, piecesOf } from './text-difference.ts';

/** One version of an article: a form's values, a draft or a manuscript. */
export type Copy = { [Field in Exclude<keyof ArticleForm, 'access'>]?: ArticleForm[Field] | null };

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

interface ItemGroup {
  label: Message;
  items: Item[];
}

type ItemsOf = (copy: Copy, labelOfTag: (tag: string) => string) => Item[];

/** An editor approves what this shows, so it leaves out only what no reader sees. */
const comparedAs: Record<SpecialField, 'words' | 'body' | 'names' | 'unseen' | [label: Message, ItemsOf]> = {
  articleTitle: 'words',
  articleBody: 'body',
  bylines: 'names',
  articleImage: [
    msg('Picture'),
    ({ articleImage }) => (articleImage ? [{ text: '', picture: articleImage }] : []),
  ],
  imageDeleteUrl: 'unseen',
  // Only those who may publish set these, and no approval changes them.
  access: 'unseen',
  slug: 'unseen',
  postedDate: 'unseen',
  publishAt: 'unseen',
  isLiveBlog: 'unseen',
  language: 'unseen',
  translationOf: 'unseen',
  translatedFrom: 'unseen',
  publisherName: [msg('Publisher'), ({ publisherName }) => (publisherName ? [{ text: publisherName }] : [])],
  articleTags: [
    msg('Tags'),
    ({ articleTags }, labelOfTag) => (articleTags ?? []).map((tag) => ({ text: labelOfTag(tag) })),
  ],
};

const fieldLabels = [
  ['articleTitle', msg('Title')] as const,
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
      .map(([field, label]) => ({
        label: t(label),
        pieces: piecesOf(before[field] ?? '', after[field] ?? ''),
      })),
    items: [
      ...changedBylines(before, after),
      ...changedItems(itemsOfCopy(before, labelOfTag), itemsOfCopy(after, labelOfTag)),
      ...inBody,
    ],
    passages: isReworded ? passages : [],
    hasOtherFormatting: hasOtherMarkup && !isReworded && inBody.length === 0,
  };
}

/** Both lines are shown whole, since their order counts and two people can have one name. */
function changedBylines(before: Copy, after: Copy): Comparison['items'] {
  if (isSameBylines(chosenBylines(before), chosenBylines(after))) return [];
  const pieces: Piece[] = [
    { text: bylinesInWords(before.bylines ?? []), change: 'removed' },
    { text: bylinesInWords(after.bylines ?? []), change: 'added' },
  ];
  return [{ label: t('Byline'), pieces }];
}

function bylinesInWords(bylines: Named[]): string {
  const names = bylines.map(({ userId, name = '' }) => (userId ? name : t('{name} (guest)', { name })));
  return nameList().format(names) || t('None chosen');
}

function outlineOf({ articleBody, articleDescription }: Copy): BodyOutline {
  return articleBody ? outlineOfHtml(articleBody) : outlineOfText(articleDescription ?? '');
}

function itemsOfCopy(copy: Copy, labelOfTag: (tag: string) => string): ItemGroup[] {
  const listed = Object.values(comparedAs).filter((way) => typeof way !== 'string');
  return listed.map(([label, itemsOf]) => ({ label, items: itemsOf(copy, labelOfTag) }));
}

/** Formatting counts only on words that the other body has without it: new words are shown as such. */
function itemsOfBody(body: BodyOutline, other: BodyOutline): ItemGroup[] {
  const otherText = other.paragraphs.join(' ');
  const formats = body.formats
    .filter(({ text }) => text !== '' && otherText.includes(text))
    .filter(
      ({ wording, text }) =>
        !other.formats.some((format) => format.wording === wording && format.text.includes(text)),
    );
  return [
    {
      label: msg('Pictures in the text'),
      items: body.pictures.map(({ src, alt }) => ({ text: alt, picture: src })),
    },
    { label: msg('Blocks'), items: body.blocks.map((text) => ({ text })) },
    { label: msg('Links'), items: body.links.map((text) => ({ text })) },
    { label: msg('Paywall cut'), items: body.cut === undefined ? [] : [{ text: body.cut }] },
    { label: msg('Formatting'), items: formats.map(({ wording, text }) => ({ text: t(wording, { text }) })) },
  ];
}

/** Both lists hold the same groups in the same order. */
function changedItems(before: ItemGroup[], after: ItemGroup[]): Comparison['items'] {
  return before
    .map(({ label, items: oldItems }, index) => {
      const newItems = after[index]?.items ?? [];
      return {
        label: t(label),
        pieces: [
          ...without(oldItems, newItems).map((item) => ({ ...item, change: 'removed' as const })),
          ...without(newItems, oldItems).map((item) => ({ ...item, change: 'added' as const })),
        ],
      };
    })
    .filter(({ pieces }) => pieces.length > 0);
}

function without(items: Item[], others: Item[]): Item[] {
  const known = new Set(others.map((item) => JSON.stringify(item)));
  return items.filter((item) => !known.has(JSON.stringify(item)));
}
