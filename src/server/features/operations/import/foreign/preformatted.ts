import {
  elementsIn,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
} from '#contract/blocks/markup-node.ts';

const languageClass = /(?:^|\s)(?:lang(?:uage)?[-:]|brush: ?)([\w+#.-]+)/;

/** Code keeps its spaces and loses its colours. A verse or the like keeps its links and emphasis too. */
export function preformatted(
  source: MarkupElement,
  convert: (node: MarkupNode) => MarkupNode[],
): MarkupElement[] {
  const elements = elementsIn([source]);
  const language = elements.map(languageOf).find(Boolean)?.toLowerCase();
  const lines = source.children.flatMap(withLineBreaks);
  // A browser does not show the break after the opening tag.
  if (typeof lines[0] === 'string') lines[0] = lines[0].replace(/^\r?\n/, '');
  const text = lines.map(textOf).join('');
  if (!language && !elements.some(({ tag }) => tag === 'code'))
    return text.trim() || elements.length > 1 ? [markup('pre', {}, lines.flatMap(convert))] : [];
  return text.trim() ? [markup('pre', { 'data-language': language }, markup('code', {}, text))] : [];
}

function languageOf({ attributes }: MarkupElement): string | undefined {
  const named =
    attributes['data-language'] ?? attributes['data-lang'] ?? attributes['data-enlighter-language'];
  return named ?? languageClass.exec(attributes.class ?? '')?.[1];
}

function withLineBreaks(node: MarkupNode): MarkupNode[] {
  if (!isElement(node)) return [node];
  if (node.tag === 'br') return ['\n'];
  const children = node.children.flatMap(withLineBreaks);
  if (node.tag === 'pre') return children;
  return /^(?:div|p|li)$/.test(node.tag) ? [...children, '\n'] : [{ ...node, children }];
}

function textOf(node: MarkupNode): string {
  return isElement(node) ? node.children.map(textOf).join('') : node;
}
