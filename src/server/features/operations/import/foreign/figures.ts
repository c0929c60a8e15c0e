import {
  childrenNamed,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
} from '#contract/blocks/markup-node.ts';
import { asBlocks, asLine, hasWords, isAnchor, isTag } from './flow.ts';
import { hasClass } from './source-element.ts';

const galleryClass = /^(?:gallery|tiled-gallery|wp-block-(?:gallery|jetpack-(?:tiled-gallery|slideshow)))$/;

export function isFigure(element: MarkupElement): boolean {
  return element.tag === 'figure' || hasClass(element, /^(?:wp-caption|gallery-item)$/) || isGallery(element);
}

export function isCaption(element: MarkupElement): boolean {
  return element.tag === 'figcaption' || hasClass(element, /^wp-caption-text$/);
}

/** A paragraph in italics, unless a figure takes it up. */
export function looseCaption(content: MarkupNode[]): MarkupNode[] {
  const line = asLine(content);
  return hasWords(line) ? [markup('p', { 'data-caption': '' }, markup('em', {}, line))] : asBlocks(line);
}

/** Here a figure is one picture, player or gallery. A table or a quotation stands by itself, its caption below. */
export function figure(source: MarkupElement, content: MarkupNode[]): MarkupNode[] {
  const blocks = asBlocks(isGallery(source) ? content.flatMap(outOfList) : content).filter(isElement);
  const captions = blocks.filter(({ attributes }) => 'data-caption' in attributes);
  const shown = blocks.filter((block) => !isAnchor(block) && !('data-caption' in block.attributes));
  const isOfPictures = shown.every((block) => block.tag === 'figure' && !block.attributes['data-block']);
  const whole =
    shown.length > 1 ? isOfPictures && markup('figure', { 'data-block': 'gallery' }, shown) : shown[0];
  if (!whole || whole.tag !== 'figure') return blocks;

  const anchors = blocks.filter(isAnchor);
  if (!whole.attributes['data-block']) whole.attributes['data-width'] ??= widthOf(source);
  if (captions.length === 0 || childrenNamed(whole, 'figcaption').length > 0)
    return [...anchors, whole, ...captions];
  const lines = captions.map((caption) => markup('p', {}, childrenNamed(caption, 'em')[0]?.children ?? []));
  whole.children.push(markup('figcaption', { dir: captions[0]?.attributes.dir }, asLine(lines)));
  return [...anchors, whole];
}

function isGallery(element: MarkupElement): boolean {
  return element.attributes['data-block'] === 'gallery' || hasClass(element, galleryClass);
}

/** WordPress once wrote a gallery as a list, whose bullets its styles hid. */
function outOfList(node: MarkupNode): MarkupNode[] {
  return isTag(node, 'ul')
    ? node.children.flatMap((item) => asBlocks(isTag(item, 'li') ? item.children : [item]))
    : [node];
}

function widthOf(source: MarkupElement): string | undefined {
  if (hasClass(source, /^(?:align|kg-width-)full$/)) return 'full';
  return hasClass(source, /^(?:align|kg-width-)wide$/) ? 'wide' : source.attributes['data-width'];
}
