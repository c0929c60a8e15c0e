import { t } from '../../messages.ts';
import { kind, ordinary } from '../kind.ts';
import { childrenNamed, elementsIn, wordsOf } from '../markup-node.ts';

export const heading = kind<{ holdsLink: boolean }>({
  ...ordinary,
  read: ({ tag, children }) =>
    /^h[2-4]$/.test(tag) && { holdsLink: elementsIn(children).some((inner) => inner.tag === 'a') },
  isProse: false,
});

interface ListFacts {
  isNumbered: boolean;
  start: string | undefined;
  type: string | undefined;
  isReversed: boolean;
}

export const list = kind<ListFacts>({
  ...ordinary,
  read: ({ tag, attributes: { start, type, reversed } }) =>
    (tag === 'ul' || tag === 'ol') && {
      isNumbered: tag === 'ol',
      start,
      type,
      isReversed: reversed !== undefined,
    },
  compared({ facts: { start, type, isReversed }, element }) {
    const text = wordsOf(childrenNamed(element, 'li')[0]);
    return [
      type && t('List numbered in the style “{type}”: “{text}”', { type, text }),
      start && t('List that starts at {start}: “{text}”', { start, text }),
      isReversed && t('List that counts down: “{text}”', { text }),
    ].filter((line) => typeof line === 'string');
  },
});

export const quotation = kind<object>({ ...ordinary, read: ({ tag }) => tag === 'blockquote' && {} });

export const table = kind<object>({ ...ordinary, read: ({ tag }) => tag === 'table' && {} });

/** Where a locked article ends for those who may not read it. */
export const cut = kind<object>({
  ...ordinary,
  read: ({ tag, attributes }) => tag === 'hr' && attributes['data-cut'] !== undefined && {},
  // Away from the site, it would show as a divider.
  feed: () => [],
});

/** Paragraphs, links and all else that is shown as it is stored. */
export const plain = kind<object>({ ...ordinary, read: () => ({}) });
