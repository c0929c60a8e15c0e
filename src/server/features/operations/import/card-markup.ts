import { render } from 'dom-serializer';
import { escapeUTF8 as escape } from 'entities';
import { DomUtils } from 'htmlparser2';
import type { FileKind } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { fileKindOf } from './find-file.ts';
import type { Loss } from './items.ts';
import { parseShallow } from './parse-shallow.ts';

export type Card = ReturnType<typeof DomUtils.findAll>[number];

/** Gives the HTML that stands for a card, or undefined to leave it, and notes what is lost. */
export type CardRule = (card: Card, dropped: Loss[]) => string | undefined;

/**
 * Cards are widgets that need their maker's styles and scripts; converted as they are, they leave loose words.
 * A rule answers for all that its card holds.
 */
export function replaceCards(holder: Pick<Card, 'children'>, rule: CardRule, dropped: Loss[]): string {
  function replaceIn(parent: Pick<Card, 'children'>): void {
    parent.children = parent.children.flatMap((node) => {
      if (!DomUtils.isTag(node)) return node;
      const replacement = rule(node, dropped);
      if (replacement !== undefined) return parseShallow(replacement).children;
      replaceIn(node);
      return node;
    });
  }
  replaceIn(holder);
  return innerHtml(holder);
}

export function byClass(rules: Record<string, CardRule>, otherwise: CardRule): CardRule {
  return (card, dropped) => {
    const name = classesOf(card).find((name) => Object.hasOwn(rules, name));
    return (name ? rules[name] : otherwise)?.(card, dropped);
  };
}

/** Nothing stands for it. */
export function lose(dropped: Loss[], cause: string, detail?: string): '' {
  dropped.push({ cause, detail });
  return '';
}

export function isOfClass(element: Card | undefined, name: string): boolean {
  return element !== undefined && classesOf(element).includes(name);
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

export function outerHtml(element: Card | undefined): string {
  return innerHtml(element && { children: [element] });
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

/** A card that previews another page. */
export function linkCard(
  { address, title, about, picture }: { address?: string; title: string; about: string[]; picture?: string },
  dropped: Loss[],
): string {
  if (picture) lose(dropped, t("A link's card keeps its words, and its picture is left out."), picture);
  return linkParagraph(address, title, about.filter(Boolean).join(' · '));
}

/** A file that was offered for download. */
export function fileCard(address: string | undefined, label: string, note: string, dropped: Loss[]): string {
  const kind = fileKindOf(address ?? '');
  if (address && kind) return linkFigure(kind, address, label, escape(note));
  lose(dropped, t('A file that is no PDF, audio or video is a link to its old address.'), address ?? label);
  return linkParagraph(address, label, note);
}

export function factBox(html: string): string {
  return html.trim() ? `<aside data-block="facts">${html}</aside>` : '';
}

export function pullQuote(html: string): string {
  return `<blockquote data-block="pull">${html}</blockquote>`;
}

/** Around a picture's figure. */
export function atWidth(width: 'wide' | 'full' | undefined, figureHtml: string): string {
  return width ? `<figure data-width="${width}">${figureHtml}</figure>` : figureHtml;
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
