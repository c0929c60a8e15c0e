import { isElement, type MarkupNode } from './markup-node.ts';

const voidTags = ['br', 'hr', 'img'];
const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Spelled as the sanitiser spells it. */
export function htmlOf(nodes: MarkupNode[]): string {
  return nodes.map(htmlOfNode).join('');
}

function htmlOfNode(node: MarkupNode): string {
  if (!isElement(node)) return node.replace(/[&<>]/g, entityOf);
  const opening = node.tag + Object.entries(node.attributes).map(attributeOf).join('');
  return voidTags.includes(node.tag)
    ? `<${opening} />`
    : `<${opening}>${htmlOf(node.children)}</${node.tag}>`;
}

function attributeOf([name, value]: [string, string | undefined]): string {
  if (value === undefined) return '';
  return value === '' && name !== 'alt' ? ` ${name}` : ` ${name}="${value.replace(/[&<>"]/g, entityOf)}"`;
}

function entityOf(character: string): string {
  return entities[character] ?? '';
}
