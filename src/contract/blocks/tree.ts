import { articleMarkup } from '../article-markup.ts';
import { type BlockKind, blockKinds, type FactsOf } from './kinds.ts';
import type { MarkupElement, MarkupNode } from './markup-node.ts';

export type Block<Kind extends BlockKind = BlockKind> = {
  [Each in Kind]: { kind: Each; facts: FactsOf<Each>; content: Content };
}[Kind];

/** Blocks, and the text between them. */
export type Content = (Block | string)[];

const specialKinds = Object.keys(blockKinds).filter((kind) => kind !== 'plain') as BlockKind[];

/** The blocks of sanitised HTML. An element that the sanitiser would not keep is left out. */
export function blocksOf(nodes: MarkupNode[]): Content {
  return nodes
    .filter((node) => typeof node === 'string' || Object.hasOwn(articleMarkup, node.tag))
    .map((node) => (typeof node === 'string' ? node : blockOf(node)));
}

function blockOf(element: MarkupElement): Block {
  const content = blocksOf(element.children);
  for (const kind of specialKinds) {
    const facts = blockKinds[kind](element);
    if (facts !== false) return { kind, facts, content } as Block;
  }
  return { kind: 'plain', facts: blockKinds.plain(element), content };
}
