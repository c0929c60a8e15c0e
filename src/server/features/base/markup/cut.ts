import { cut } from '#contract/blocks/kinds/text.ts';
import { isElement, type MarkupNode } from '#contract/blocks/markup-node.ts';
import { withoutLooseEnds } from '#contract/blocks/notes.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';

// verbatim: HTML
export const cutMarkup = '<hr data-cut>';

/** Sanitised HTML up to its first cut, with whatever is open there closed. Undefined if it has none. */
export function beforeCut(html: string | null): string | undefined {
  const parts = hasCut(html) ? splitAtCut(parseOnServer(html ?? '')) : undefined;
  return parts && htmlOf(withoutLooseEnds(parts.start, parts.rest));
}

/** In sanitised HTML every `<` belongs to a tag, so no text can pass for this. */
export function hasCut(html: string | null): boolean {
  return (html ?? '').includes(cutMarkup.slice(0, -1));
}

function splitAtCut(nodes: MarkupNode[]): { start: MarkupNode[]; rest: MarkupNode[] } | undefined {
  for (const [place, node] of nodes.entries()) {
    if (!isElement(node)) continue;
    if (cut.read(node)) return { start: nodes.slice(0, place), rest: nodes.slice(place + 1) };
    const inner = splitAtCut(node.children);
    if (!inner) continue;
    return {
      start: [...nodes.slice(0, place), { ...node, children: inner.start }],
      rest: [...inner.rest, ...nodes.slice(place + 1)],
    };
  }
  return undefined;
}
