import { render } from 'dom-serializer';
import { escapeUTF8 as escape } from 'entities';
import { DomUtils } from 'htmlparser2';
import type { FileKind } from '#contract/files.ts';
import { parseShallow } from './parse-shallow.ts';

export type Card = ReturnType<typeof DomUtils.findAll>[number];

/** By class name: the plain HTML that stands for a card, or undefined to leave it. */
export type CardRules = Record<string, (card: Card) => string | undefined>;

/** Cards are widgets that need their maker's styles and scripts; sanitised as they are, they leave loose words. */
export function replaceCards(html: string, rules: CardRules): string {
  // Innermost first, since cards nest.
  function replaceIn(parent: Pick<Card, 'children'>): void {
    parent.children = parent.children.flatMap((node) => {
      if (!DomUtils.isTag(node)) return node;
      replaceIn(node);
      const name = classesOf(node).find((name) => Object.hasOwn(rules, name));
      const replacement = name && rules[name]?.(node);
      return replacement === undefined ? node : parseShallow(replacement).children;
    });
  }
  const document = parseShallow(html);
  replaceIn(document);
  return innerHtml(document);
}

function classesOf(element: Card): string[] {
  return element.attribs.class?.split(/\s+/) ?? [];
}

/** The elements within a card that match `.class` or `tag`. */
export function partsOf(card: Card, selector: string): Card[] {
  return DomUtils.findAll(
    (element) => element.name === selector || classesOf(element).some((name) => `.${name}` === selector),
    card.children,
  );
}

export function innerHtml(node: Pick<Card, 'children'> | undefined): string {
  return render(node?.children ?? [], { encodeEntities: 'utf8' });
}

export function htmlIn(card: Card, selector: string): string {
  return innerHtml(partsOf(card, selector)[0]);
}

export function textIn(card: Card, selector: string): string {
  return DomUtils.textContent(partsOf(card, selector).slice(0, 1)).trim();
}

export function attributeIn(card: Card, selector: string, name: string): string | undefined {
  return partsOf(card, selector)[0]?.attribs[name];
}

/** Nothing, if there is nothing to wrap. */
export function wrapped(tag: string, html: string): string {
  return html.trim() ? `<${tag}>${html}</${tag}>` : '';
}

export function asParagraphs(html: string): string {
  return /<(p|ul|ol)[\s>]/.test(html) ? html : wrapped('p', html);
}

export function linkParagraph(address: string | undefined, label: string, note = ''): string {
  const link = address ? `<a href="${escape(address)}">${escape(label || address)}</a>` : escape(label);
  return wrapped('p', note ? `${link}<br>${escape(note)}` : link);
}

/** A figure for each picture, with the caption under the last. */
export function figures(pictures: { src?: string; alt?: string | null }[], captionHtml: string): string {
  return pictures
    .map(({ src = '', alt }, index) =>
      pictureFigure(src, alt ?? '', index === pictures.length - 1 ? captionHtml : ''),
    )
    .join('');
}

/** An embed or a file as it is stored. An embed whose address cannot be shown ends as a link, and is reported. */
export function linkFigure(block: FileKind | 'embed', address: string, label = '', captionHtml = ''): string {
  return `<figure data-block="${block}"><a href="${escape(address)}">${escape(label)}</a>${wrapped('figcaption', captionHtml)}</figure>`;
}

export function pictureFigure(src: string, alt = '', captionHtml = ''): string {
  return `<figure><img src="${escape(src)}" alt="${escape(alt)}">${wrapped('figcaption', captionHtml)}</figure>`;
}

export function galleryOf(figuresHtml: string, captionHtml = ''): string {
  return `<figure data-block="gallery">${figuresHtml}${wrapped('figcaption', captionHtml)}</figure>`;
}

export function linkBlock(block: 'button' | 'related', address: string, label: string): string {
  return `<p data-block="${block}"><a href="${escape(address)}">${escape(label || address)}</a></p>`;
}

export function codeBlock(code: string, language = ''): string {
  return `<pre data-language="${escape(language)}"><code>${escape(code)}</code></pre>`;
}
