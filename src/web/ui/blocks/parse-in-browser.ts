import type { MarkupNode } from '#contract/blocks/markup-node.ts';

/** By the browser's own parser, which costs no download. Nothing loads or runs in its document. */
export function parseInBrowser(html: string): MarkupNode[] {
  return childrenOf(new DOMParser().parseFromString(`<!doctype html><body>${html}`, 'text/html').body);
}

function childrenOf(parent: Element): MarkupNode[] {
  return [...parent.childNodes].flatMap((node): MarkupNode[] => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element)) return [];
    const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
    return [{ tag: node.localName, attributes, children: childrenOf(node) }];
  });
}
