import {
  childrenNamed,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  rewritten,
} from '#contract/blocks/markup-node.ts';
import { parseFileAddress } from '#contract/files.ts';
import { isFileKind } from '../find-file.ts';
import { isBlank } from './flow.ts';

export interface Addresses {
  /** Undefined for one that cannot be shown. */
  picture: (address: string) => string | undefined;
  link: (address: string) => string;
}

/** A copy with the addresses that hold from now on, and without the frames of pictures that are gone. */
export function withAddresses(nodes: MarkupNode[], addresses: Addresses): MarkupNode[] {
  return rewritten(nodes, (element) => {
    const { tag, attributes, children } = element;
    if (tag === 'img') {
      const src = addresses.picture(attributes.src ?? '');
      return src ? [markup(tag, { ...attributes, src })] : [];
    }
    if (tag === 'figure') return whatIsLeft(element);
    if (tag !== 'a' || !attributes.href) return [element];
    if (children.every(isBlank)) return children;
    const { id, href } = attributes;
    return [markup(tag, { id, href: href.startsWith('#') ? href : addresses.link(href) }, children)];
  });
}

function whatIsLeft(figure: MarkupElement): MarkupNode[] {
  const { id, dir, 'data-block': block } = figure.attributes;
  const captions = childrenNamed(figure, 'figcaption');
  const shown = figure.children.filter(isElement).filter(({ tag }) => tag !== 'figcaption');
  const below = captions.map(({ children }) => markup('p', { id, dir }, markup('em', {}, children)));
  const [first] = shown;
  if (!first) return below;
  if (!isFileKind(block)) return [figure];
  // A page that came by https plays nothing that does not.
  const href = first.attributes.href?.replace(/^http:/i, 'https:') ?? '';
  if (!/^https:/i.test(href) && !parseFileAddress(href)) return [markup('p', { id, dir }, first), ...below];
  return [{ ...figure, children: [markup('a', { href }, first.children), ...captions] }];
}
