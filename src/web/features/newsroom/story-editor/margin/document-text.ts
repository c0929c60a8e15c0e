import type { Node } from '@tiptap/pm/model';
import type { Span } from '#contract/anchors/anchor.ts';

/** A document's plain text, a line for each paragraph, and the ways between places in the two. */
export interface DocumentText {
  text: string;
  inText: (positions: Span) => Span;
  inDocument: (offsets: Span) => Span;
}

interface Line {
  position: number;
  offset: number;
  words: string;
}

const known = new WeakMap<Node, DocumentText>();

export function textOfDocument(doc: Node): DocumentText {
  const read = known.get(doc) ?? readDocument(doc);
  known.set(doc, read);
  return read;
}

function readDocument(doc: Node): DocumentText {
  const lines: Line[] = [];
  let offset = 0;
  doc.descendants((node, position) => {
    if (!node.isTextblock || node.content.size === 0) return true;
    const words = node.textBetween(0, node.content.size, undefined, '\n');
    lines.push({ position: position + 1, offset, words });
    offset += words.length + 1;
    return false;
  });

  function translate(span: Span, given: 'position' | 'offset', wanted: 'position' | 'offset'): Span {
    const place = (at: number): number => {
      const line = lines.findLast((each) => each[given] <= at);
      return line ? line[wanted] + Math.min(at - line[given], line.words.length) : 0;
    };
    return { from: place(span.from), to: place(span.to) };
  }

  return {
    text: lines.map(({ words }) => words).join('\n'),
    inText: (positions) => translate(positions, 'position', 'offset'),
    inDocument: (offsets) => translate(offsets, 'offset', 'position'),
  };
}
