import {
  childrenNamed,
  isBlockNamed,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  wordsOf,
} from './markup-node.ts';

/** A figure that stands for something at an address: an embed or a file. */
export interface LinkFigure {
  href: string;
  label: string;
  /** Its words alone. */
  caption: string;
}

export function readLinkFigure(element: MarkupElement, name: string): LinkFigure | false {
  if (!isBlockNamed(element, name)) return false;
  const [link] = childrenNamed(element, 'a');
  const href = link?.attributes.href;
  if (!href || holdsMore(element)) return false;
  return { href, label: wordsOf(link) || href, caption: wordsOf(childrenNamed(element, 'figcaption')[0]) };
}

/** Such a figure is shown as it is stored, so that nothing in it goes unseen. */
function holdsMore({ children }: MarkupElement): boolean {
  const parts = children.filter((child) => isElement(child) || child.trim() !== '');
  return parts.some((part, place) => !isElement(part) || part.tag !== ['a', 'figcaption'][place]);
}

/** Away from the site nothing plays or opens. `details` say what the link leads to. */
export function linkWithCaption(
  { href, label }: LinkFigure,
  children: MarkupNode[],
  details = '',
): MarkupElement {
  const captions = children.filter(isElement).filter(({ tag }) => tag === 'figcaption');
  return markup('figure', {}, markup('a', { href }, label), details ? ` (${details})` : [], captions);
}
