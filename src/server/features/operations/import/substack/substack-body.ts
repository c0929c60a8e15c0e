import { escapeUTF8 as escape } from 'entities';
import { DomUtils } from 'htmlparser2';
import { cutMarkup } from '#server/features/base/markup/cut.ts';
import {
  byClass,
  type Card,
  type CardRule,
  factBox,
  innerHtml,
  partsOf,
  pullQuote,
  replaceCards,
} from '../card-markup.ts';
import type { Loss } from '../items.ts';
import { parseShallow } from '../parse-shallow.ts';
import { anyOtherCard, substackCards } from './substack-cards.ts';
import { type Publication, usualAddress } from './substack-links.ts';
import { picture } from './substack-pictures.ts';

interface Context {
  isPremium: boolean;
  publication?: Publication;
}

export function substackBody(html: string, context: Context, dropped: Loss[]): string {
  const { isPremium, publication = { slugs: new Map() } } = context;
  const notes: string[] = [];
  const within = (part: Pick<Card, 'children'> | undefined): string =>
    part ? replaceCards(part, rule, dropped) : '';
  const captioned: CardRule = (card) => picture(card, () => within(partsOf(card, 'figcaption')[0]));

  // These hold text, in which there may be further cards.
  const holders: Record<string, CardRule> = {
    'callout-block': (card) => factBox(within(card)),
    'captioned-image-container': captioned,
    'captioned-image-container-static': captioned,
    footnote(card) {
      const [content] = partsOf(card, '.footnote-content');
      const id = card.attribs.id ?? partsOf(card, '.footnote-number')[0]?.attribs.id;
      if (!content || !id) return undefined;
      notes.push(`<li id="${escape(id)}">${within(content)}</li>`);
      return '';
    },
    'footnote-anchor'(mark) {
      const { id = '', href = '' } = mark.attribs;
      return `<sup><a id="${escape(id)}" href="#${escape(href.split('#')[1] ?? '')}">${innerHtml(mark)}</a></sup>`;
    },
    'paywall-jump': () => (isPremium ? cutMarkup : ''),
    pullquote: (card) => pullQuote(within(card)),
  };
  const rule = byClass({ ...substackCards(publication), ...holders }, anyOtherCard);

  const document = parseShallow(html);
  for (const { attribs } of DomUtils.getElementsByTagName('a', document))
    attribs.href &&= usualAddress(attribs.href, publication);
  const body = within(document);
  return notes.length > 0 ? `${body}<ol data-block="footnotes">${notes.join('')}</ol>` : body;
}
