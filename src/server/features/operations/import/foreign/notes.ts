import {
  childrenNamed,
  elementsIn,
  isBlockNamed,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  rewritten,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import { raisedLink } from '#contract/blocks/notes.ts';
import { isTag } from './flow.ts';
import { onlyChildOf } from './source-element.ts';

/** Each system marks its footnotes with classes of its own. In all of them, a raised number links to an item of a list. */
export function withNotes(nodes: MarkupNode[]): MarkupNode[] {
  const targets = new Set(elementsIn(nodes).map((element) => markIn(element)?.attributes.href));
  const notes = new Set<string | undefined>();
  for (const list of nodes.filter((node) => isTag(node, 'ol'))) {
    const items = childrenNamed(list, 'li').flatMap(({ attributes: { id } }) => (id ? `#${id}` : []));
    if (!items.some((item) => targets.has(item))) continue;
    list.attributes['data-block'] = 'footnotes';
    for (const item of items) notes.add(item);
  }
  if (notes.size === 0) return nodes;

  const withoutRule = nodes.filter((node, place) => !isRuleAboveNotes(node, nodes[place + 1]));
  return rewritten(withoutRule, (element) => {
    if (element.tag === 'sup') return [isRaisedTwice(element) ? (onlyChildOf(element) ?? element) : element];
    if (element.tag !== 'a' || !notes.has(markIn(element)?.attributes.href)) return [element];
    return [markup('sup', {}, markup('a', element.attributes, wordsOf(element).replace(/^\[|\]$/g, '')))];
  });
}

function markIn(element: MarkupElement): MarkupElement | undefined {
  if (element.tag !== 'a') return raisedLink(element);
  return isTag(onlyChildOf(element), 'sup') || /^\[\d+\]$/.test(wordsOf(element)) ? element : undefined;
}

function isRaisedTwice(element: MarkupElement): boolean {
  return isTag(onlyChildOf(element), 'sup');
}

/** The notes draw their own. */
function isRuleAboveNotes(node: MarkupNode, next: MarkupNode = ''): boolean {
  const isRule = isTag(node, 'hr') && !('data-cut' in node.attributes);
  return isRule && isElement(next) && isBlockNamed(next, 'footnotes');
}
