import type { MarkupElement } from './markup-node.ts';

/**
 * Each kind of block knows its own markup, and answers with the facts that it reads there.
 * The first kind that answers has the element, so a narrow kind stands before a wider one.
 */
export const blockKinds = {
  picture: ({ tag, attributes: { src, alt = '' } }) => tag === 'img' && { src, alt },
  list: ({ tag, attributes: { start } }) =>
    (tag === 'ul' || tag === 'ol') && { isNumbered: tag === 'ol', start },
  /** Where a locked article ends for those who may not read it. */
  cut: ({ tag, attributes: { 'data-cut': mark } }) => tag === 'hr' && mark !== undefined && { mark },
  quotation: ({ tag }) => tag === 'blockquote' && {},
  table: ({ tag }) => tag === 'table' && {},
  /** Paragraphs, headings, links and all else that is shown as it is stored. */
  plain: ({ tag, attributes }) => ({ tag, attributes }),
} satisfies Record<string, (element: MarkupElement) => object | false>;

export type BlockKind = keyof typeof blockKinds;

export type FactsOf<Kind extends BlockKind> = Exclude<ReturnType<(typeof blockKinds)[Kind]>, false>;
