import { childrenNamed, markup, type MarkupElement, type MarkupNode } from '#contract/blocks/markup-node.ts';
import { isBlank, isTag } from './flow.ts';
import { styleOf } from './source-element.ts';

const numberings: Partial<Record<string, string>> = {
  'lower-alpha': 'a',
  'lower-latin': 'a',
  'upper-alpha': 'A',
  'upper-latin': 'A',
  'lower-roman': 'i',
  'upper-roman': 'I',
};

export function list(source: MarkupElement, content: MarkupNode[]): MarkupNode[] {
  if (content.every(isBlank)) return content;
  const items = asItems(content);
  if (source.tag !== 'ol') return [markup('ul', {}, items)];
  const { type, start, reversed, 'data-block': block } = source.attributes;
  const [first = source] = childrenNamed(source, 'li');
  const style = [first, source].map((each) => styleOf(each, /^list-style(?:-type)?$/)).find(Boolean);
  const attributes = {
    'data-block': block,
    type: numberings[/(?:lower|upper)-\w+/.exec(style ?? '')?.[0] ?? ''] ?? type,
    start: first.attributes.value ?? start,
    reversed,
  };
  return [markup('ol', attributes, items)];
}

/** Many an editor puts a sublist beside its item. */
function asItems(content: MarkupNode[]): MarkupNode[] {
  const items: MarkupNode[] = [];
  let last: MarkupElement | undefined;
  for (const node of content) {
    if (isTag(node, 'br')) continue;
    if (isBlank(node)) items.push(node);
    else if (last && !isTag(node, 'li')) last.children.push(node);
    else items.push((last = isTag(node, 'li') ? node : markup('li', {}, node)));
  }
  return items;
}
