import { type BlockKind, blockKinds } from './kinds.ts';
import type { Block, Content } from './tree.ts';

const paragraphTags = /^(?:p|h[2-4]|aside|blockquote|pre|ul|ol|table|figure|figcaption|hr)$/;
const lineTags = /^(?:li|tr|br|caption)$/;
const cellTags = /^t[dh]$/;

/** The words of a body, with a blank line between its paragraphs. A teaser wants only its `prose`. */
export function textForm(content: Content, wanted: 'all' | 'prose' = 'all'): string {
  function wordsIn(parts: Content, isPreformatted: boolean): string {
    const pieces = parts.map((part) => {
      if (typeof part !== 'string') return spaced(part.element.tag, formOf(part, isPreformatted));
      return isPreformatted ? part : part.replace(/[ \t\n]+/g, ' ');
    });
    return pieces.join('');
  }

  function formOf<Kind extends BlockKind>(block: Block<Kind>, isPreformatted: boolean): string {
    const { text, isProse } = blockKinds[block.kind];
    if (wanted === 'prose' && !isProse) return '';
    const words = wordsIn(block.content, isPreformatted || block.kind === 'code');
    return text({ facts: block.facts, element: block.element, words });
  }

  return wordsIn(content, false)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n');
}

function spaced(tag: string, words: string): string {
  if (paragraphTags.test(tag)) return `\n\n${words}\n\n`;
  if (lineTags.test(tag)) return `\n${words}`;
  return cellTags.test(tag) ? ` ${words}` : words;
}
