import { escapeUTF8 as escape } from 'entities';
import { DomUtils } from 'htmlparser2';
import { t } from '#contract/messages.ts';
import {
  asParagraphs,
  attributeIn,
  atWidth,
  byClass,
  type Card,
  type CardRule,
  factBox,
  fileCard,
  galleryOf,
  htmlIn,
  innerHtml,
  isOfClass,
  linkBlock,
  linkCard,
  linkFigure,
  lose,
  outerHtml,
  partsOf,
  pictureFigure,
  pullQuote,
  textIn,
  wrapped,
} from '../card-markup.ts';
import type { Loss } from '../items.ts';

/** Pictures, galleries, embeds, code, Markdown and HTML cards need no rule: their markup says what they are. */
export function ghostCards(isArticle?: (address: string) => boolean): CardRule {
  return byClass(
    { ...rules, 'kg-bookmark-card': (card, dropped) => bookmark(card, dropped, isArticle) },
    forMembers,
  );
}

const rules: Record<string, CardRule> = {
  'kg-audio-card': audio,
  'kg-before-after-card'(card, dropped) {
    const pictures = ['before', 'after'].flatMap((side) =>
      partsOf(card, `.kg-before-after-card-image-${side}`),
    );
    lose(dropped, t('A slider between two pictures is a gallery.'), textIn(card, 'figcaption'));
    return galleryOf(pictures.map(pictureIn).join(''), htmlIn(card, 'figcaption'));
  },
  'kg-blockquote-alt': (card) => pullQuote(innerHtml(card)),
  'kg-button-card': (card, dropped) => button(card, 'a', dropped),
  'kg-callout-card'(card) {
    const words = htmlIn(card, '.kg-callout-text').trim();
    const emoji = escape(textIn(card, '.kg-callout-emoji'));
    return factBox(words.replace(/^(<p[^>]*>)?/, (tag) => `${tag}${emoji && `${emoji} `}`));
  },
  'kg-collection-card': (card, dropped) =>
    lose(dropped, t('A list of the latest posts is left out.'), textIn(card, '.kg-collection-card-title')),
  'kg-cta-card': (card, dropped) =>
    pictureIn(card) +
    factBox(wrapped('h4', htmlIn(card, '.kg-cta-sponsor-label')) + htmlIn(card, '.kg-cta-text')) +
    button(card, '.kg-cta-button', dropped),
  'kg-file-card': (card, dropped) =>
    fileCard(
      attributeIn(card, 'a', 'href'),
      textIn(card, '.kg-file-card-title') || textIn(card, '.kg-file-card-filename'),
      textIn(card, '.kg-file-card-caption'),
      dropped,
    ),
  'kg-header-card': header,
  // The first editor with cards set the width on the picture itself.
  'kg-image-full': (picture) => atWidth('full', outerHtml(picture)),
  'kg-image-wide': (picture) => atWidth('wide', outerHtml(picture)),
  'kg-nft-card'(card, dropped) {
    const about = ['.kg-nft-creator', '.kg-nft-description'].map((part) => textIn(card, part));
    const link = { address: attributeIn(card, 'a', 'href'), title: textIn(card, '.kg-nft-title'), about };
    return pictureIn(card) + linkCard(link, dropped) + captionOf(card);
  },
  'kg-product-card': product,
  'kg-signup-card': (card, dropped) => signUp(textIn(card, 'h2') || textIn(card, 'button'), dropped),
  'kg-toggle-card': (card) =>
    wrapped('h4', htmlIn(card, '.kg-toggle-heading-text')) + asParagraphs(htmlIn(card, '.kg-toggle-content')),
  'kg-video-card': video,
};

function bookmark(card: Card, dropped: Loss[], isArticle?: (address: string) => boolean): string {
  const address = attributeIn(card, 'a', 'href');
  const title = textIn(card, '.kg-bookmark-title');
  if (address && isArticle?.(address)) return linkBlock('related', address, title) + captionOf(card);
  const about = ['description', 'author', 'publisher'].map((part) => textIn(card, `.kg-bookmark-${part}`));
  const [picture] = partsOf(card, '.kg-bookmark-thumbnail').map((box) => attributeIn(box, 'img', 'src'));
  return linkCard({ address, title, about, picture }, dropped) + captionOf(card);
}

function header(card: Card, dropped: Loss[]): string {
  // The first version keeps a background that is no longer shown.
  const background = isOfClass(card, 'kg-style-image') && card.attribs['data-kg-background-image'];
  const width = (['full', 'wide'] as const).find((each) => isOfClass(card, `kg-width-${each}`));
  return (
    atWidth(width, background ? pictureFigure(background) : pictureIn(card)) +
    outerHtml(partsOf(card, 'h2')[0]) +
    wrapped('p', htmlIn(card, '.kg-header-card-subheading') || htmlIn(card, '.kg-header-card-subheader')) +
    button(card, '.kg-header-card-button', dropped)
  );
}

function product(card: Card, dropped: Loss[]): string {
  const stars = partsOf(card, '.kg-product-card-rating-star').map((star) =>
    isOfClass(star, 'kg-product-card-rating-active') ? '★' : '☆',
  );
  return (
    pictureIn(card) +
    factBox(
      wrapped('h4', htmlIn(card, '.kg-product-card-title')) +
        wrapped('p', stars.join('')) +
        htmlIn(card, '.kg-product-card-description'),
    ) +
    button(card, '.kg-product-card-button', dropped)
  );
}

function audio(card: Card, dropped: Loss[]): string {
  const picture = partsOf(card, 'img').find((each) => !isOfClass(each, 'kg-audio-hide'))?.attribs.src;
  if (picture) lose(dropped, t("A recording's picture is left out."), picture);
  return linkFigure('audio', attributeIn(card, 'audio', 'src') ?? '', textIn(card, '.kg-audio-title'));
}

/** Its `poster` is a blank, and the still picture is its background. */
function video(card: Card): string {
  const { src = '', style = '' } = partsOf(card, 'video')[0]?.attribs ?? {};
  const [, still = ''] = /url\('([^']*\/[^']*)'\)/.exec(style.slice(0, 2000)) ?? [];
  const player = `<video src="${escape(src)}" poster="${escape(still)}"></video>`;
  return wrapped('figure', player + wrapped('figcaption', htmlIn(card, 'figcaption')));
}

/** What needs Ghost's own accounts: Portal is its sign-up dialog, and Transistor gives each member a feed. */
function forMembers(element: Card, dropped: Loss[]): string | undefined {
  const { href, src, 'data-src': lateSrc = src } = element.attribs;
  if (element.name === 'iframe' && lateSrc?.includes('partner.transistor.fm/ghost/'))
    return lose(dropped, t("The player of a member's private podcasts is left out."));
  if (!isPortal(href)) return undefined;
  signUp(DomUtils.textContent(element).trim(), dropped);
  return innerHtml(element);
}

function isPortal(address: string | undefined): boolean {
  return address?.includes('#/portal') ?? false;
}

function signUp(words: string, dropped: Loss[]): string {
  return lose(dropped, t("A form, button or link for Ghost's own sign-up is left out."), words);
}

function button(card: Card, selector: string, dropped: Loss[]): string {
  const [address, label] = [attributeIn(card, selector, 'href'), textIn(card, selector)];
  if (isPortal(address)) return signUp(label, dropped);
  return address ? linkBlock('button', address, label) : wrapped('p', escape(label));
}

/** Writers cannot describe these pictures, and Ghost's own words for them tell a reader nothing. */
function pictureIn(card: Card): string {
  const src = attributeIn(card, 'img', 'src');
  return src ? pictureFigure(src) : '';
}

function captionOf(card: Card): string {
  return wrapped('figcaption', htmlIn(card, 'figcaption'));
}
