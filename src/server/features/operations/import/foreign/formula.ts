import {
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import { hasClass } from './source-element.ts';

/** MathML on one line. Without its markup, the 1 and the 2 of a half would read as twelve. */
export function formula(node: MarkupNode): MarkupNode[] {
  if (!isElement(node)) return [node.trim()];
  if (/^(?:annotation|annotation-xml|mphantom)$/.test(node.tag)) return [];
  if (node.tag === 'mspace') return [' '];
  if (node.tag === 'mtext') return node.children.map((child) => (isElement(child) ? wordsOf(child) : child));
  const sources = partsOf(node);
  const parts = sources.map(formula);
  const [first = [], second = [], third = []] = parts;
  const isStacked = /^0\D*$/.test(node.attributes.linethickness ?? '');
  switch (node.tag) {
    case 'mfrac':
      return isStacked ? joined(parts, '; ') : [...grouped(first), '/', ...grouped(second)];
    case 'msqrt':
      return ['√', ...grouped(parts.flat())];
    case 'mroot':
      return [markup('sup', {}, second), '√', ...grouped(first)];
    case 'msup':
    case 'mover':
      return [...first, markup('sup', {}, second)];
    case 'msub':
    case 'munder':
      return [...first, markup('sub', {}, second)];
    case 'msubsup':
    case 'munderover':
      return [...first, markup('sub', {}, second), markup('sup', {}, third)];
    case 'mfenced':
      return [node.attributes.open ?? '(', ...joined(parts, ', '), node.attributes.close ?? ')'];
    case 'mtable':
      return joined(parts, '; ');
    case 'mtr':
      return joined(parts, ', ');
    default:
      return parts.flatMap((part, place) =>
        needsSpace(sources[place - 1], sources[place]) ? [' ', ...part] : part,
      );
  }
}

/** Two numbers that only the old site's styles set one above the other. */
export function stackedFraction(element: MarkupElement): MarkupElement | undefined {
  const parts = hasClass(element, /^s?frac(?:tion)?$/) ? partsOf(element) : [];
  const isBare = parts.length === 2 && !/[/⁄∕]/.test(wordsOf(element));
  return isBare ? markup('mfrac', {}, parts.map(wordsOf)) : undefined;
}

function partsOf({ children }: MarkupElement): MarkupNode[] {
  return children.filter((child) => (isElement(child) ? child.tag !== 'br' : child.trim() !== ''));
}

/** One and a half is not eleven halves. */
function needsSpace(...neighbours: (MarkupNode | undefined)[]): boolean {
  const tags = neighbours.map((node) => (typeof node === 'object' ? edgeTag(node) : 'mo'));
  return tags.includes('mfrac') && !tags.includes('mo');
}

function edgeTag(element: MarkupElement): string {
  const [only, second] = element.children.filter(isElement);
  return only && !second && /^(?:mrow|mstyle)$/.test(element.tag) ? edgeTag(only) : element.tag;
}

function grouped(part: MarkupNode[]): MarkupNode[] {
  return /^(?:[\d.,]+|\p{L})$/u.test(wordsOf(markup('mrow', {}, part))) ? part : ['(', ...part, ')'];
}

function joined(parts: MarkupNode[][], separator: string): MarkupNode[] {
  return parts.flatMap((part, place) => (place > 0 ? [separator, ...part] : part));
}
