import { linkSchemes, renamedTags } from '#contract/article-markup.ts';
import {
  elementsIn,
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import { t } from '#contract/messages.ts';
import { namesPicture, stemOf } from '../find-file.ts';
import { anchorsOf, fragmentOf } from './anchors.ts';
import type { Conversion } from './conversion.ts';
import { figure, isCaption, isFigure, looseCaption } from './figures.ts';
import { asBlocks, isBlank, isBlock, isPicture, isTag, marked } from './flow.ts';
import { formula, stackedFraction } from './formula.ts';
import { list } from './lists.ts';
import { player } from './players.ts';
import { preformatted } from './preformatted.ts';
import { allNamed, hasClass, onlyChildOf, sourceOf, styleOf, tagSet } from './source-element.ts';

/** What has no words for a reader. */
const unseen = tagSet('style head title template input select textarea rp');
/** Give way to the paragraphs that they hold. */
const boxes = tagSet(
  'div section article aside main header footer nav details dl dd summary address legend center form fieldset body html',
);
const marks = tagSet('strong em u s sub sup code cite');
const tableParts = tagSet('table caption thead tbody tr');
const renamed = new Map(
  Object.entries({ ...renamedTags, tfoot: 'tbody', kbd: 'code', tt: 'code', samp: 'code', ins: 'u' }),
);

/** Another system's HTML as the markup that the editor writes. Addresses stay as they were written. */
export function convert(nodes: MarkupNode[], conversion: Conversion): MarkupNode[] {
  return nodes.flatMap((node, place) => {
    if (!isElement(node)) {
      if (node.trim()) conversion.lastEmbed = undefined;
      return node;
    }
    if (
      unseen.has(node.tag) ||
      isOrnament(node) ||
      isStandIn(node, nodes.slice(Math.max(0, place - 2), place))
    )
      return [];
    const anchors = anchorsOf(node, conversion);
    if (node.tag === 'a') return link(node, anchors, conversion);
    const inner = (children: MarkupNode[]): MarkupNode[] => convert(children, conversion);
    const converted =
      player(node, conversion, inner) ?? special(node, conversion) ?? ordinary(node, inner(node.children));
    return [...anchors, ...withDirection(converted, node)];
  });
}

/** What is not converted child by child. */
function special(element: MarkupElement, conversion: Conversion): MarkupNode[] | undefined {
  const { tag, attributes } = element;
  const { dropped } = conversion;
  const math = tag === 'math' ? element : stackedFraction(element);
  if (math) {
    const line = formula(math);
    dropped.push({ cause: t('A formula is written on one line.'), detail: wordsOf(markup('p', {}, line)) });
    return attributes.display === 'block' ? asBlocks(line) : line;
  }
  if (tag === 'img') {
    if (attributes.alt && hasClass(element, /^(?:emoji|wp-smiley)$/)) return [attributes.alt];
    const src = sourceOf(element);
    return src ? [markup('img', { src, alt: attributes.alt ?? '' })] : [];
  }
  if (tag === 'svg' || tag === 'canvas') {
    const detail = attributes['aria-label'] ?? wordsOf(element);
    dropped.push({ cause: t('A drawing that is no picture file is left out.'), detail });
    return [];
  }
  if (tag === 'form')
    dropped.push({
      cause: t("A form's fields are left out."),
      detail: attributes.action ?? wordsOf(element),
    });
  if (tag === 'pre') return preformatted(element, (node) => convert([node], conversion));
  return undefined;
}

function ordinary(source: MarkupElement, content: MarkupNode[]): MarkupNode[] {
  const tag = renamed.get(source.tag) ?? source.tag;
  const { colspan, rowspan, 'data-block': block, 'data-cut': cut } = source.attributes;
  if (isCaption(source)) return looseCaption(content);
  if (isFigure(source)) return figure(source, tag === 'ul' ? list(source, content) : content);
  if (tag === 'br' || tag === 'hr') return [markup(tag, cut === undefined ? {} : { 'data-cut': '' })];
  if (tag === 'td' || tag === 'th') return [markup(tag, { colspan, rowspan }, content)];
  if (tag === 'ul' || tag === 'ol') return list(source, content);
  if (tag === 'p') return asBlocks(content).map((node) => (block ? named(node, block) : node));
  if (/^h[2-4]$/.test(tag))
    return asBlocks(
      content.flatMap((node) => (isTag(node, 'p') ? [...node.children, ' '] : node)),
      tag,
    );
  if (tag === 'blockquote' || (tag === 'aside' && block === 'facts')) {
    const blocks = asBlocks(content);
    return blocks.every(isBlank) ? blocks : [markup(tag, { 'data-block': block }, blocks)];
  }
  if (tag === 'dt') return asBlocks(marked('strong', {}, content));
  if (boxes.has(tag)) return asBlocks(content);
  if (content.every(isBlank)) return content;
  if (tag === 'li' || tableParts.has(tag)) return [markup(tag, {}, content)];
  if (marks.has(tag)) return marked(tag, {}, content);
  if (tag === 'q') return ['“', ...content, '”'];
  if (tag === 'rt') return ['(', ...content, ')'];
  return tag === 'button' || tag === 'label' ? [...content, ' '] : content;
}

function link(source: MarkupElement, anchors: MarkupNode[], conversion: Conversion): MarkupNode[] {
  const content = convert(source.children, conversion);
  const written = source.attributes.href?.trim();
  const isOfPicture = content.some((node) => isPicture(node) || isTag(node, 'figure')) && !wordsOf(source);
  if (!written || (isOfPicture && onlyEnlarges(source, written))) return [...anchors, ...content];

  const scheme = /^([a-z][\w+.-]*):/i.exec(written)?.[1]?.toLowerCase();
  if (scheme && !linkSchemes.includes(scheme))
    conversion.dropped.push({
      cause: t('A link of a kind that is not allowed is now plain words.'),
      detail: written,
    });
  const fragment = fragmentOf(written, conversion);
  const href = fragment === undefined ? written : `#${fragment}`;
  if (!content.every(isBlank)) return marked('a', { href }, [...anchors, ...content]);
  // Its icon was all that it showed.
  const label =
    fragment === undefined ? (source.attributes['aria-label'] ?? source.attributes.title) : undefined;
  return [...anchors, ...(label ? marked('a', { href }, [label]) : content)];
}

/** It leads to its own picture in another size, or to that picture's page. */
function onlyEnlarges(link: MarkupElement, href: string): boolean {
  if (/\battachment\b/.test(link.attributes.rel ?? '')) return true;
  const isSame = (picture: MarkupElement): boolean => stemOf(sourceOf(picture)) === stemOf(href);
  return namesPicture(href) && allNamed(link, 'img').some(isSame);
}

function named(node: MarkupNode, block: string): MarkupNode {
  return isTag(node, 'p') && isTag(onlyChildOf(node), 'a')
    ? markup('p', { 'data-block': block }, node.children)
    : node;
}

function withDirection(converted: MarkupNode[], source: MarkupElement): MarkupNode[] {
  const only = onlyChildOf(source);
  const dir = directionOf(source) ?? (only && directionOf(only));
  if (!dir) return converted;
  for (const block of converted.filter(isElement).filter(isBlock)) block.attributes.dir ??= dir;
  return converted;
}

function directionOf(element: MarkupElement): string | undefined {
  return /^(?:rtl|ltr)$/.exec(
    styleOf(element, /^direction$/) ?? element.attributes.dir?.toLowerCase() ?? '',
  )?.[0];
}

/** An icon, or the drawn twin of a formula. */
function isOrnament(element: MarkupElement): boolean {
  if (element.attributes['aria-hidden'] !== 'true') return false;
  if (element.tag === 'svg' || hasClass(element, /^katex-html$/)) return true;
  const holdsMedia = elementsIn([element]).some((inner) => sourceOf(inner) !== '');
  return !holdsMedia && !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(wordsOf(element));
}

/** What is loaded lazily comes a second time, for browsers without scripts. */
function isStandIn(element: MarkupElement, before: MarkupNode[]): boolean {
  return element.tag === 'noscript' && before.some((node) => isTag(node, 'img') || isTag(node, 'iframe'));
}
