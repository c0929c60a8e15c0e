import type { Away } from '#contract/blocks/kind.ts';
import {
  isElement,
  markup,
  type MarkupElement,
  type MarkupNode,
  rewritten,
  wordsOf,
} from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { t } from '#contract/messages.ts';
import { accentOn } from '#contract/palette.ts';
import { headlineFace } from '#server/features/base/mail/mail-look.ts';
import { showsInMail } from '#server/features/base/mail/mail-picture.ts';
import { columnWidth, type Paper, type Part } from '#server/features/base/mail/newsletter-frame.ts';
import { rule, sans, serif, sides, soft } from '#server/features/base/mail/render-letter.ts';
import { htmlFor, plainTextOf } from '#server/features/base/markup/html.ts';

type Looks = Partial<Record<string, MarkupElement['attributes']>>;

/** Sanitised HTML as a letter holds it: the blocks' mail forms, in the paper's type. */
export function bodyPart(paper: Paper, html: string, away: Away): Part | undefined {
  const nodes = rewritten(parseOnServer(htmlFor('mail', html, away)), (element) =>
    // Few mail programs follow a link within a letter, and it may have no page to lead to.
    element.attributes.href?.startsWith(`${away.address}#`) ? element.children : [reachable(element, paper)],
  );
  if (nodes.length === 0) return undefined;
  const looks = looksOf(paper);
  const set = htmlOf(rewritten(nodes, (element) => [styled(element, looks)]));
  return {
    html: `<div dir="auto" style="${serif};font-size:18px;line-height:1.55">${set}</div>`,
    text: plainTextOf(htmlOf(rewritten(nodes, spelledOut))),
  };
}

function reachable(element: MarkupElement, { addressOf }: Paper): MarkupElement {
  const { href, src = '', alt } = element.attributes;
  if (href) return { ...element, attributes: { ...element.attributes, href: addressOf(href) } };
  if (element.tag !== 'img' || showsInMail(src)) return element;
  return markup('a', { href: src }, alt ? t('Picture: {alt}', { alt }) : t('Open the picture'));
}

// verbatim: CSS
function looksOf({ site }: Paper): Looks {
  const accent = accentOn('light', site);
  const { start } = sides();
  const heading = (size: number): Looks[string] => ({
    style: `margin:28px 0 10px;${headlineFace(site)};font-size:${size}px;line-height:1.2`,
  });
  const list = { style: `margin:0 0 18px;padding-${start}:24px` };
  const cell = { class: 'rule', align: start, style: `padding:6px;border-bottom:${rule}` };
  return {
    p: { style: 'margin:0 0 18px' },
    h2: heading(25),
    h3: heading(21),
    h4: heading(18),
    ul: list,
    ol: list,
    li: { style: 'margin-bottom:6px' },
    td: cell,
    th: cell,
    a: { class: 'accent', style: `color:${accent}` },
    // Outlook goes by the attribute, and the others by the picture's own width.
    img: { width: String(columnWidth), style: 'display:block;width:auto;margin:0 auto;border:0' },
    hr: { class: 'rule', style: `margin:24px 0;border:0;border-top:${rule}` },
    pre: { style: 'margin:0 0 18px;font-size:14px' },
    table: {
      class: 'ink',
      width: '100%',
      style: `margin:0 0 18px;border-collapse:collapse;${sans};font-size:14px`,
    },
    blockquote: {
      style: `margin:24px 0;padding-${start}:18px;border-${start}:3px solid ${accent};font-style:italic`,
    },
    figure: { style: 'margin:24px 0' },
    figcaption: {
      class: 'soft',
      style: `margin-top:8px;${sans};font-size:13px;line-height:1.4;color:${soft}`,
    },
  };
}

function styled(element: MarkupElement, looks: Looks): MarkupElement {
  const { tag, attributes } = element;
  const look = looks[tag];
  const style = [look?.style, attributes.style].filter(Boolean).join(';') || undefined;
  const holdsLines = /^(?:li|td|th)$/.test(tag);
  // verbatim: CSS
  const closeSet = { style: 'margin:0 0 6px' };
  return {
    // Gmail and Outlook know no figures.
    tag: tag.startsWith('fig') ? 'div' : tag,
    attributes: { ...attributes, ...look, style },
    children: element.children.map((child) =>
      holdsLines && isElement(child) && child.tag === 'p'
        ? { ...child, attributes: { ...child.attributes, ...closeSet } }
        : child,
    ),
  };
}

/** What plain text would lose: where a link leads, what a picture shows, and a list's marks. */
function spelledOut(element: MarkupElement): MarkupNode[] {
  const { tag, attributes, children } = element;
  const { href, alt, start, reversed } = attributes;
  if (href) return href.includes(wordsOf(element)) ? [href] : [...children, ` (${href})`];
  if (tag === 'img') return alt ? [`[${alt}]`] : [];
  if (tag === 'div') return children;
  if (tag === 'tr') return [markup(tag, {}, children.filter(isElement).map(wordsOf).join(' | '))];
  if (tag !== 'ul' && tag !== 'ol') return [element];
  const step = reversed === undefined ? 1 : -1;
  const first = Number(start ?? (step < 0 ? children.filter(isElement).length : 1));
  const items = children.filter(isElement).map((item, place) => {
    const lines = item.children.flatMap((child) =>
      isElement(child) && child.tag === 'p' ? [...child.children, ' '] : child,
    );
    return markup('li', {}, tag === 'ul' ? '- ' : `${first + place * step}. `, lines);
  });
  return [markup(tag, {}, items)];
}
