import { elementsIn, isElement, type MarkupElement, type MarkupNode } from '#contract/blocks/markup-node.ts';
import { DomUtils } from 'htmlparser2';
import { parseShallow } from '../parse-shallow.ts';

type ParsedNode = ReturnType<typeof parseShallow>['children'][number];

export function parseForeign(html: string): MarkupNode[] {
  return parseShallow(html).children.flatMap(nodeOf);
}

function nodeOf(node: ParsedNode): MarkupNode[] {
  if (DomUtils.isText(node)) return [node.data];
  if (!DomUtils.isTag(node)) return [];
  return [{ tag: node.name, attributes: node.attribs, children: node.children.flatMap(nodeOf) }];
}

export function tagSet(names: string): Set<string> {
  return new Set(names.split(' '));
}

export function hasClass({ attributes }: MarkupElement, name: RegExp): boolean {
  return attributes.class?.split(/\s+/).some((each) => name.test(each)) ?? false;
}

export function styleOf({ attributes }: MarkupElement, property: RegExp): string | undefined {
  const rules = attributes.style?.toLowerCase().split(';') ?? [];
  const pairs = rules.map((rule) => rule.split(':').map((part) => part.trim()));
  return pairs.findLast(([name = '']) => property.test(name))?.[1];
}

export function allNamed({ children }: MarkupElement, tag: string): MarkupElement[] {
  return elementsIn(children).filter((element) => element.tag === tag);
}

/** The element that is all there is in another. */
export function onlyChildOf({ children }: MarkupElement): MarkupElement | undefined {
  const [only, second] = children.filter((child) => isElement(child) || child.trim() !== '');
  return only !== undefined && second === undefined && isElement(only) ? only : undefined;
}

/** What is loaded lazily holds a blank in `src`. */
export function sourceOf({ attributes }: MarkupElement): string {
  const given = [attributes['data-lazy-src'], attributes['data-src'], attributes.src, attributes.data]
    .map((address) => address?.trim())
    .filter(Boolean);
  const real = given.find((address) => !/^(?:data|about):/.test(address ?? ''));
  return real ?? widestIn(attributes['data-srcset'] ?? attributes.srcset) ?? given[0] ?? '';
}

/** The address of the largest picture in a `srcset`. An address may hold commas. */
export function widestIn(srcset = ''): string | undefined {
  const words = srcset.replace(/(\s[\d.]{1,9}[wx]),/g, '$1 ').split(/\s+/);
  const sized = words.flatMap((word, place) =>
    /^[\d.]+[wx]$/.test(word) ? { address: words[place - 1], size: parseFloat(word) } : [],
  );
  return sized.sort((a, b) => b.size - a.size)[0]?.address;
}
