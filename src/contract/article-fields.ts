import { limits } from './limits.ts';
import { type Message, msg } from './messages.ts';

/** Optional public text, with one name in forms, answers, drafts and `revisions`. All its handling is derived. */
interface Plain {
  kind: 'plain';
  label: Message;
  max: number;
  hint?: Message;
  /** Its control has room for a sentence. */
  isLong?: true;
  /** Lists carry it too. */
  isOnCard?: true;
  /** For search engines and link cards. The readers' forms leave it out. */
  isForSearch?: true;
  /** The story editor has a section for it. The readers' forms leave it out. */
  hasOwnSection?: true;
}

/** It has rules of its own. Each place that must know them holds a `Record<SpecialField, …>`. */
interface Special {
  kind: 'special';
}

/** What a writer decides about an article. Equal drafts must have equal JSON, so the order never changes. */
const articleFields = {
  articleTitle: { kind: 'special' },
  standfirst: {
    kind: 'plain',
    label: msg('Standfirst'),
    max: limits.standfirst,
    hint: msg('One sentence under the headline. Everyone can read it.'),
    isLong: true,
    isOnCard: true,
  },
  articleBody: { kind: 'special' },
  articleImage: { kind: 'special' },
  imageDeleteUrl: { kind: 'special' },
  imageAlt: {
    kind: 'plain',
    label: msg('Picture description'),
    max: limits.caption,
    hint: msg('For readers who cannot see the picture.'),
    isOnCard: true,
  },
  imageCaption: { kind: 'plain', label: msg('Caption'), max: limits.caption },
  imageCredit: { kind: 'plain', label: msg('Credit'), max: limits.name },
  publisherName: { kind: 'special' },
  articleTags: { kind: 'special' },
  access: { kind: 'special' },
  searchTitle: {
    kind: 'plain',
    label: msg('Headline for search and sharing'),
    max: limits.title,
    hint: msg('Search engines and link cards show it in place of the headline.'),
    isForSearch: true,
  },
  searchDescription: {
    kind: 'plain',
    label: msg('Description for search and sharing'),
    max: limits.caption,
    hint: msg('Shown in place of the standfirst. Everyone can read it.'),
    isLong: true,
    isForSearch: true,
  },
  slug: { kind: 'special' },
  postedDate: { kind: 'special' },
  publishAt: { kind: 'special' },
  bylines: { kind: 'special' },
  isLiveBlog: { kind: 'special' },
  sponsoredBy: {
    kind: 'plain',
    label: msg('Sponsored by'),
    max: limits.name,
    isOnCard: true,
    hasOwnSection: true,
  },
  language: { kind: 'special' },
  translationOf: { kind: 'special' },
  translatedFrom: { kind: 'special' },
} as const satisfies Record<string, Plain | Special>;

export type ArticleField = keyof typeof articleFields;
type FieldsLike<Like> = {
  [Name in ArticleField]: (typeof articleFields)[Name] extends Like ? Name : never;
}[ArticleField];
export type SpecialField = FieldsLike<Special>;
export type PlainField = FieldsLike<Plain>;
export type CardField = FieldsLike<{ isOnCard: true }>;

export const fieldNames = Object.keys(articleFields) as ArticleField[];
export const plainFields = fieldNames.filter(
  (name): name is PlainField => articleFields[name].kind === 'plain',
);
export const cardFields = plainFields.filter((name): name is CardField => plainField(name).isOnCard === true);
export const pageFields = plainFields.filter(
  (name): name is Exclude<PlainField, CardField> => !plainField(name).isOnCard,
);

export function plainField(name: PlainField): Plain {
  return articleFields[name];
}

/** An object with one value for each of the fields. */
export function byField<Name extends ArticleField, Value>(
  names: Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}
