import type { Away } from './kind.ts';
import { type BlockKind, blockKinds } from './kinds.ts';
import { type MarkupElement, type MarkupNode, rewritten } from './markup-node.ts';
import type { Block, Content } from './tree.ts';
import { htmlOf } from './write-html.ts';

export type Medium = 'feed' | 'mail';

/** A body as HTML that needs none of the site's styles, with every address absolute. */
export function awayForm(content: Content, medium: Medium, away: Away): string {
  const formsOf = (parts: Content): MarkupNode[] =>
    parts.flatMap((part) => (typeof part === 'string' ? [part] : formOf(part)));

  function formOf<Kind extends BlockKind>(block: Block<Kind>): MarkupNode[] {
    const { feed, mail } = blockKinds[block.kind];
    const form = medium === 'feed' || mail === 'asInFeed' ? feed : mail;
    return form({ facts: block.facts, element: block.element, children: formsOf(block.content) }, away);
  }

  return htmlOf(rewritten(formsOf(content), (element) => [standingAlone(element, away.address)]));
}

/** Ids go too, since a feed reader shows many articles on one page. */
function standingAlone(element: MarkupElement, base: string): MarkupElement {
  const attributes = Object.entries(element.attributes)
    .filter(([name]) => name !== 'id' && !name.startsWith('data-'))
    .map(([name, value]) => [name, ['href', 'src'].includes(name) ? absolute(value, base) : value] as const);
  return { ...element, attributes: Object.fromEntries(attributes) };
}

function absolute(address: string | undefined, base: string): string | undefined {
  return address && URL.canParse(address, base) ? new URL(address, base).href : undefined;
}
