import { keptValue } from '#contract/article-markup.ts';
import { idMaker } from '#contract/blocks/anchors.ts';
import {
  elementsIn,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  rewritten,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import { t } from '#contract/messages.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import { decoded } from '../old-addresses.ts';
import type { Conversion, Surroundings } from './conversion.ts';
import { anchorTag, isAnchor } from './flow.ts';
import { tagSet } from './source-element.ts';

const holderTags = tagSet('p h2 h3 h4 li figure a');
const heading = /^h[1-6]$/;

/** The place in the story itself to which a link leads. */
export function fragmentOf(href: string, { isOwnAddress }: Surroundings): string | undefined {
  const at = href.indexOf('#');
  return at === 0 || (at > 0 && isOwnAddress(href.slice(0, at))) ? decoded(href.slice(at + 1)) : undefined;
}

/** Other stories may link to a heading, a named anchor or a note's mark. Any other id matters only if this one links to it. */
export function anchorsOf({ tag, attributes }: MarkupElement, { targets }: Conversion): MarkupElement[] {
  const isLandmark = heading.test(tag) || (tag === 'a' && /^(?:#|$)/.test(attributes.href ?? ''));
  return [attributes.id, tag === 'a' ? attributes.name : undefined]
    .map((id) => decoded(id ?? ''))
    .filter((id) => id && (isLandmark || targets.has(id)))
    .map((id) => markup(anchorTag, { id }));
}

/** Gives each id to the nearest element that may have one, and leads the links there. */
export function placeAnchors(nodes: MarkupNode[], { dropped }: Conversion): MarkupNode[] {
  const holders = holdersIn(nodes);
  const elements = elementsIn(nodes);
  // A plugin's table of contents counts on ids that were made as the page was shown.
  const headings = new Map(
    elements
      .filter(({ tag }) => heading.test(tag))
      .reverse()
      .map((each) => [slugOf(wordsOf(each)), each]),
  );
  const freeId = idMaker(holders);
  for (const [id, holder] of holders) holder.attributes.id ??= keptValue('p', 'id', id);

  for (const link of elements) {
    const fragment = link.attributes.href?.startsWith('#') ? link.attributes.href.slice(1) : undefined;
    if (fragment === undefined) continue;
    const target = holders.get(fragment) ?? (fragment ? headings.get(slugOf(fragment)) : undefined);
    if (target) link.attributes.href = `#${(target.attributes.id ??= freeId(slugOf(fragment) || 'part'))}`;
    else if (fragment !== 'top') {
      delete link.attributes.href;
      const cause = t('A link to a place that is not in its text is now plain words.');
      if (fragment) dropped.push({ cause, detail: `#${fragment}` });
    }
  }
  return rewritten(nodes, (element) => {
    const { href, id } = element.attributes;
    return isAnchor(element) || (element.tag === 'a' && !href && !id) ? element.children : [element];
  });
}

function holdersIn(nodes: MarkupNode[]): Map<string, MarkupElement> {
  const holders = new Map<string, MarkupElement>();
  const waiting: string[] = [];
  let last: MarkupElement | undefined;

  function giveTo(holder: MarkupElement | undefined): void {
    if (holder) for (const id of waiting.splice(0).reverse()) holders.set(id, holders.get(id) ?? holder);
  }

  function walk(element: MarkupElement, around: MarkupElement | undefined): void {
    const { tag } = element;
    if (isAnchor(element)) {
      waiting.push(element.attributes.id ?? '');
      return giveTo(around);
    }
    if (holderTags.has(tag) && tag !== 'a') giveTo((last = element));
    // Neither can have an id, and the next element that can lies past it.
    const isOpaque = tag === 'pre' || tag === 'table';
    if (isOpaque) giveTo(last);
    const holder = holderTags.has(tag) ? element : isOpaque ? last : around;
    for (const child of element.children.filter(isElement))
      walk(child, /^[ou]l$/.test(tag) ? undefined : holder);
  }

  for (const element of nodes.filter(isElement)) walk(element, undefined);
  giveTo(last);
  return holders;
}
