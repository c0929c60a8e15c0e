import { Parser } from 'htmlparser2';
import type { MarkupNode } from './markup-node.ts';

/** By the sanitiser's own parser, so the tree is the one that was cleaned. */
export function parseOnServer(html: string): MarkupNode[] {
  const top: MarkupNode[] = [];
  const outer: MarkupNode[][] = [];
  let siblings = top;
  const parser = new Parser({
    onopentag(tag, attributes) {
      const children: MarkupNode[] = [];
      siblings.push({ tag, attributes, children });
      outer.push(siblings);
      siblings = children;
    },
    onclosetag() {
      siblings = outer.pop() ?? top;
    },
    ontext(text) {
      // The parser breaks a text at each entity.
      const last = siblings.at(-1);
      if (typeof last === 'string') siblings[siblings.length - 1] = last + text;
      else siblings.push(text);
    },
  });
  parser.end(html);
  return top;
}
