import { elementsIn, type MarkupElement, type MarkupNode, wordsOf } from './markup-node.ts';

/** No id of a page starts like one of a body. A second body on the same page needs a scope of its own. */
export const mainScope = 'at';

/** The id under which a page shows what is stored with `id`. */
export function shownAnchor(id: string, scope = mainScope): string {
  return `${scope}-${id}`;
}

/** The id in the same body to which a link leads, whether or not the link spells it with escapes. */
export function targetOf(
  { attributes: { href } }: MarkupElement,
  ids: { has: (id: string) => boolean },
): string | undefined {
  if (!href?.startsWith('#')) return undefined;
  return [href.slice(1), unescaped(href.slice(1))].find((id) => ids.has(id));
}

export function idsIn(nodes: MarkupNode[]): Set<string> {
  return new Set(elementsIn(nodes).flatMap(({ attributes }) => attributes.id ?? []));
}

/** Gives each heading an id, leaves each id to its first holder, and moves ids and their links into `scope`. */
export function settleAnchors(nodes: MarkupNode[], scope: string): void {
  const elements = elementsIn(nodes);
  const holders = new Map<string, MarkupElement>();
  for (const element of elements) {
    const { id } = element.attributes;
    if (id !== undefined && holders.has(id)) delete element.attributes.id;
    else if (id !== undefined) holders.set(id, element);
  }
  const freeId = idMaker(holders);
  for (const heading of elements) {
    if (/^h[2-4]$/.test(heading.tag) && heading.attributes.id === undefined)
      holders.set(freeId(nameOf(heading)), heading);
  }
  for (const [id, holder] of holders) holder.attributes.id = shownAnchor(id, scope);
  for (const link of elements) {
    const target = targetOf(link, holders);
    if (target !== undefined) link.attributes.href = `#${shownAnchor(target, scope)}`;
  }
}

/** It remembers how far it has counted, or a thousand equal headings would cost a million tries. */
export function idMaker(taken: { has: (id: string) => boolean }): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    for (let count = (counts.get(name) ?? 0) + 1; ; count++) {
      const id = count === 1 ? name : `${name}-${count}`;
      if (taken.has(id)) continue;
      counts.set(name, count);
      return id;
    }
  };
}

function nameOf(heading: MarkupElement): string {
  const start = wordsOf(heading).slice(0, 80).toLowerCase().replace(/['’]/g, '');
  return start.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'part';
}

function unescaped(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
