import { escapeUTF8 as escape } from 'entities';
import { t } from '#contract/messages.ts';
import { cutMarkup } from '#server/features/base/markup/cut.ts';
import {
  asParagraphs,
  attributeIn,
  type Card,
  type CardRules,
  figures,
  htmlIn,
  linkParagraph,
  partsOf,
  replaceCards,
  textIn,
  wrapped,
} from '../card-markup.ts';

const gatedBlock = /<!--\s*kg-gated-block:begin([^>]*)>(.*?)(?:<!--\s*kg-gated-block:end\s*-->|$)/gs;

const paywallCard = '<!--members-only-->';

/** What a block's conditions hold if Ghost showed it to all the readers of that level. */
const audiences = {
  public: /nonMember:\s*"?true/,
  premium: /status:-free/,
};

export function withoutGhostCards(html: string, isPremium: boolean, warnings: string[]): string {
  const cutAt = html.indexOf(paywallCard);
  // Ghost can show a block to some readers only. It stays if all who can read it here saw it there.
  const open = html.replace(gatedBlock, (_, shownTo: string, block: string, place: number) => {
    if (audiences[isPremium && place > cutAt ? 'premium' : 'public'].test(shownTo)) return block;
    warnings.push(t('A block that only some of its readers saw is left out.'));
    return '';
  });
  return replaceCards(isPremium ? open.replace(paywallCard, cutMarkup) : open, rules);
}

const rules: CardRules = {
  'kg-signup-card': () => '',
  'kg-gallery-card': (card) => figures(picturesIn(card), htmlIn(card, 'figcaption')),
  'kg-bookmark-card': (card) =>
    linkParagraph(
      attributeIn(card, 'a', 'href'),
      textIn(card, '.kg-bookmark-title'),
      textIn(card, '.kg-bookmark-description'),
    ) + captionOf(card),
  'kg-button-card': (card) => button(card, 'a'),
  'kg-callout-card'(card) {
    const words = htmlIn(card, '.kg-callout-text');
    const emoji = escape(textIn(card, '.kg-callout-emoji'));
    return wrapped(
      'blockquote',
      asParagraphs(words.replace(/^(<p[^>]*>)?/, (tag) => `${tag}${emoji && `${emoji} `}`)),
    );
  },
  'kg-toggle-card': (card) =>
    heading('h4', card, '.kg-toggle-heading-text') + asParagraphs(htmlIn(card, '.kg-toggle-content')),
  'kg-header-card': (card) =>
    heading('h2', card, 'h2') +
    wrapped('p', htmlIn(card, '.kg-header-card-subheading') || htmlIn(card, '.kg-header-card-subheader')) +
    button(card, '.kg-header-card-button'),
  'kg-product-card': (card) =>
    figures(picturesIn(card), '') +
    heading('h4', card, '.kg-product-card-title') +
    asParagraphs(htmlIn(card, '.kg-product-card-description')) +
    button(card, '.kg-product-card-button'),
  'kg-cta-card': (card) =>
    wrapped(
      'blockquote',
      asParagraphs(htmlIn(card, '.kg-cta-sponsor-label')) +
        asParagraphs(htmlIn(card, '.kg-cta-text')) +
        button(card, '.kg-cta-button'),
    ),
  'kg-file-card': (card) =>
    linkParagraph(
      attributeIn(card, 'a', 'href'),
      textIn(card, '.kg-file-card-title'),
      textIn(card, '.kg-file-card-caption'),
    ),
  'kg-audio-card': (card) =>
    linkParagraph(attributeIn(card, 'audio', 'src'), textIn(card, '.kg-audio-title')),
  'kg-video-card': (card) =>
    linkParagraph(attributeIn(card, 'video', 'src'), textIn(card, 'figcaption') || t('Video')),
};

function picturesIn(card: Card): Card['attribs'][] {
  return partsOf(card, 'img').map(({ attribs }) => attribs);
}

function captionOf(card: Card): string {
  return asParagraphs(htmlIn(card, 'figcaption'));
}

function heading(tag: string, card: Card, selector: string): string {
  return wrapped(tag, escape(textIn(card, selector)));
}

function button(card: Card, selector: string): string {
  const address = attributeIn(card, selector, 'href');
  // Portal is Ghost's own sign-up dialog.
  return address?.includes('#/portal') ? '' : linkParagraph(address, textIn(card, selector));
}
