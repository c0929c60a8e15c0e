import { isKeptTag, keptValue, renamedTags } from '#contract/article-markup.ts';
import { isPictureAddress } from '#contract/picture-address.ts';
import { isSafeLink } from './link-address.ts';

const isSpan = (value: string): boolean => /^([2-9]|[1-9]\d)$/.test(value);

const valueRules: Record<string, (value: string) => boolean> = {
  href: isSafeLink,
  src: isPictureAddress,
  colspan: isSpan,
  rowspan: isSpan,
};

/** HTML in a document of its own, where nothing loads or runs. */
export function inertBody(html = ''): HTMLElement {
  return new DOMParser().parseFromString(html, 'text/html').body;
}

/** Leaves only what the server would keep. */
export function keepAllowedMarkup(root: HTMLElement): void {
  for (const found of root.querySelectorAll('*')) {
    const newTag = Object.hasOwn(renamedTags, found.localName) && renamedTags[found.localName];
    const element = newTag ? rename(found, newTag) : found;
    if (isKeptTag(element.localName, element.getAttribute('data-block'))) keepAllowedAttributes(element);
    else unwrap(element);
  }
}

function keepAllowedAttributes(element: Element): void {
  for (const { name, value } of [...element.attributes]) {
    const kept = keptValue(element.localName, name, value);
    if (kept === undefined || valueRules[name]?.(kept) === false) element.removeAttribute(name);
    else if (kept !== value) element.setAttribute(name, kept);
  }
}

/** A picture is a block of its own, and would leave the paragraph around it empty. */
export function freePictures(root: HTMLElement): void {
  for (const paragraph of root.querySelectorAll('p')) {
    if (paragraph.querySelector('img') && paragraph.textContent.trim() === '') unwrap(paragraph);
  }
}

export function rename(element: Element, tag: string): Element {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
  return renamed;
}

export function unwrap(element: Element): void {
  element.replaceWith(...element.childNodes);
}

export function wrap(node: ChildNode, tag: string): Element {
  const wrapper = (node.ownerDocument ?? document).createElement(tag);
  node.replaceWith(wrapper);
  wrapper.append(node);
  return wrapper;
}

export function textNodesOf(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}
