import { articleMarkup } from '../article-markup.ts';
import { mainScope, settleAnchors } from './anchors.ts';
import { type BlockKind, blockKinds, type FactsOf } from './kinds.ts';
import { isElement, type MarkupElement, type MarkupNode } from './markup-node.ts';
import { numberNotes } from './notes.ts';

export type Block<Kind extends BlockKind = BlockKind> = {
  [Each in Kind]: { kind: Each; facts: FactsOf<Each>; element: MarkupElement; content: Content };
}[Kind];

/** Blocks, and the text between them. */
export type Content = (Block | string)[];

const kindNames = Object.keys(blockKinds) as BlockKind[];

/**
 * The blocks of sanitised HTML, with its notes numbered and its anchors settled; `nodes` are changed by that.
 * An element that the sanitiser would not keep is left out.
 */
export function blocksOf(nodes: MarkupNode[], scope = mainScope): Content {
  numberNotes(nodes);
  settleAnchors(nodes, scope);
  return contentOf(nodes);
}

/** Every block at any depth, in reading order. */
export function blocksIn(content: Content, found: Block[] = []): Block[] {
  for (const part of content) {
    if (typeof part === 'string') continue;
    found.push(part);
    blocksIn(part.content, found);
  }
  return found;
}

/** The blocks of one kind that stand directly in another, such as a figure's caption. */
export function partsOf<Kind extends BlockKind>(
  { content }: { content: Content },
  kind: Kind,
): Block<Kind>[] {
  return content.filter((part) => typeof part !== 'string' && part.kind === kind) as Block<Kind>[];
}

function contentOf(nodes: MarkupNode[]): Content {
  return nodes
    .filter((node) => !isElement(node) || Object.hasOwn(articleMarkup, node.tag))
    .map((node) => (isElement(node) ? blockOf(node) : node));
}

function blockOf(element: MarkupElement): Block {
  const content = contentOf(element.children);
  for (const kind of kindNames) {
    const facts = blockKinds[kind].read(element);
    if (facts !== false) return { kind, facts, element, content } as Block;
  }
  return { kind: 'plain', facts: {}, element, content };
}
