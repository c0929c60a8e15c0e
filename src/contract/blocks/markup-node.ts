/** Parsed HTML, whichever parser read it. A string is text, with its entities decoded. */
export type MarkupNode = MarkupElement | string;

export interface MarkupElement {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: MarkupNode[];
}

export function markup(
  tag: string,
  attributes: MarkupElement['attributes'],
  ...children: (MarkupNode | MarkupNode[])[]
): MarkupElement {
  return { tag, attributes, children: children.flat() };
}

export function isElement(node: MarkupNode): node is MarkupElement {
  return typeof node !== 'string';
}

export function isBlockNamed({ attributes }: MarkupElement, name: string): boolean {
  return attributes['data-block'] === name;
}

export function childrenNamed({ children }: MarkupElement, tag: string): MarkupElement[] {
  return children.filter(isElement).filter((child) => child.tag === tag);
}

/** At any depth, in reading order. */
export function elementsIn(nodes: MarkupNode[], found: MarkupElement[] = []): MarkupElement[] {
  for (const node of nodes) {
    if (!isElement(node)) continue;
    found.push(node);
    elementsIn(node.children, found);
  }
  return found;
}

/** The words on one line. */
export function wordsOf(node: MarkupNode | undefined): string {
  return textOf(node ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

function textOf(node: MarkupNode): string {
  if (!isElement(node)) return node;
  const text = node.children.map(textOf).join('');
  return /^(?:p|li|br|h\d|figcaption|td|th)$/.test(node.tag) ? ` ${text} ` : text;
}

/** A copy in which each element gives way to what `replace` answers, from the inside out. */
export function rewritten(
  nodes: MarkupNode[],
  replace: (element: MarkupElement) => MarkupNode[],
): MarkupNode[] {
  return nodes.flatMap((node) =>
    isElement(node) ? replace({ ...node, children: rewritten(node.children, replace) }) : [node],
  );
}
