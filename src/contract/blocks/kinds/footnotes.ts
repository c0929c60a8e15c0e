import { t } from '../../messages.ts';
import { asStored, itsWords, kind } from '../kind.ts';
import { childrenNamed, isBlockNamed, markup, wordsOf } from '../markup-node.ts';

export const footnotes = kind<{ start: number }>({
  read: (element) => isBlockNamed(element, 'footnotes') && { start: Number(element.attributes.start ?? 1) },
  feed: (block, away) => [markup('hr', {}), ...asStored(block, away)],
  mail: 'asInFeed',
  text: itsWords,
  isProse: false,
  compared: ({ element }) =>
    childrenNamed(element, 'li').map((note) => t('Footnote: “{text}”', { text: wordsOf(note) })),
});

// No stored body has the attributes that the next three read: `numberNotes` sets them.

export const note = kind<{ number: string }>({
  read: ({ attributes: { 'data-note': number } }) => number !== undefined && { number },
  feed: asStored,
  mail: 'asInFeed',
  text: ({ facts, words }) => `[${facts.number}] ${words.trim()}`,
  isProse: false,
  compared: () => [],
});

/** The link in the text that leads to a note. */
export const noteMark = kind<{ number: string; href: string | undefined }>({
  read: ({ attributes: { 'data-mark': number, href } }) => number !== undefined && { number, href },
  // The note stands below, and a link would lead out of the feed to the page.
  feed: ({ facts }) => [`[${facts.number}]`],
  mail: 'asInFeed',
  text: ({ facts }) => `[${facts.number}]`,
  isProse: false,
  compared: () => [],
});

export const wayBack = kind<{ number: string; href: string | undefined }>({
  read: ({ attributes: { 'data-back': number, href } }) => number !== undefined && { number, href },
  feed: () => [],
  mail: 'asInFeed',
  text: () => '',
  isProse: false,
  compared: () => [],
});
