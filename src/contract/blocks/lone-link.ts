import { isElement, type MarkupElement, wordsOf } from './markup-node.ts';

/** The link that is all there is in an element. */
export function loneLinkIn({ children }: MarkupElement): MarkupElement | undefined {
  const [only, second] = children.filter((child) => isElement(child) || child.trim() !== '');
  return only !== undefined && second === undefined && isElement(only) && only.tag === 'a' ? only : undefined;
}

export interface LoneLink {
  href: string;
  label: string;
}

/** A paragraph that holds more than its link stays a paragraph, so that nothing in it goes unseen. */
export function readLoneLink(element: MarkupElement, name: string): LoneLink | false {
  const link = element.attributes['data-block'] === name ? loneLinkIn(element) : undefined;
  const href = link?.attributes.href;
  return href ? { href, label: wordsOf(link) || href } : false;
}
