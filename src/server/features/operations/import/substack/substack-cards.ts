import { escapeUTF8 as escape } from 'entities';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { cutMarkup } from '#server/features/base/markup/cut.ts';
import {
  attributeIn,
  type Card,
  type CardRules,
  figures,
  htmlIn,
  innerHtml,
  linkParagraph,
  partsOf,
  replaceCards,
  textIn,
  wrapped,
} from '../card-markup.ts';

const words = z.string().catch('');
const cardData = z.object({
  url: words,
  canonical_url: words,
  src: words,
  title: words,
  name: words,
  caption: words,
  full_text: words,
  username: words,
  persistentExpression: words,
  gallery: z
    .object({ images: z.array(z.object({ src: words })), caption: words, alt: words })
    .optional()
    .catch(undefined),
});

/** Buttons that subscribe, share or comment, all of which lead back to Substack. */
const substackAction =
  /\/(subscribe|comments|leaderboard)\/?(\?|$)|[?&]action=share|%%\w+%%|substack\.com\/(app|refer|chat)\b/;

export function withoutSubstackCards(html: string, isLocked: boolean, warnings: string[]): string {
  const missing = (warning: string) => (): string => {
    warnings.push(warning);
    return '';
  };
  return replaceCards(html, {
    ...rules,
    'paywall-jump': () => (isLocked ? cutMarkup : ''),
    'native-video-embed': missing(t("Its video is not in Substack's export, and is left out.")),
    'native-audio-embed': missing(t("Its recording is not in Substack's export, and is left out.")),
    'poll-embed': missing(t("Its poll is not in Substack's export, and is left out.")),
  });
}

const dropped = (): string => '';

const rules: CardRules = {
  'subscription-widget-wrap': dropped,
  'subscription-widget-wrap-editor': dropped,
  'install-substack-app-embed': dropped,
  'image-link-expand': dropped,
  'button-wrapper'(card) {
    const address = attributeIn(card, 'a', 'href');
    return !address || substackAction.test(address) ? '' : linkParagraph(address, textIn(card, 'a'));
  },
  'captioned-button-wrap': (card) => (partsOf(card, 'a').length > 0 ? undefined : ''),
  'captioned-image-container': (card) =>
    figures(
      partsOf(card, 'img').map(({ attribs }) => attribs),
      htmlIn(card, 'figcaption'),
    ) || undefined,
  'image-gallery-embed'(card) {
    const { gallery } = dataOf(card);
    return (
      gallery &&
      figures(
        gallery.images.map(({ src }) => ({ src, alt: gallery.alt })),
        escape(gallery.caption),
      )
    );
  },
  image3(card) {
    const { src, title } = dataOf(card);
    return src ? figures([{ src, alt: title }], escape(title)) : undefined;
  },
  pullquote: (card) => wrapped('blockquote', innerHtml(card)),
  'footnote-anchor': (card) => wrapped('sup', innerHtml(card)),
  footnote(card) {
    const number = wrapped('sup', htmlIn(card, '.footnote-number'));
    const note = htmlIn(card, '.footnote-content');
    return note ? note.replace(/^\s*(<p[^>]*>)?/, (opening) => `${opening}${number} `) : undefined;
  },
  'mention-wrap': (card) => escape(dataOf(card).name) || undefined,
  'latex-rendered': (card) => wrapped('pre', escape(dataOf(card).persistentExpression)) || undefined,
  'file-embed-wrapper': (card) =>
    linkParagraph(attributeIn(card, '.file-embed-button', 'href'), textIn(card, '.file-embed-details-h1')),
  'digest-post-embed': linkedPost,
  'embedded-post-wrap': linkedPost,
  tweet: quotedPost,
  'twitter-embed': quotedPost,
};

function linkedPost(card: Card): string | undefined {
  const { canonical_url, url, title, caption } = dataOf(card);
  return linkParagraph(canonical_url || url, title, caption) || undefined;
}

function quotedPost(card: Card): string | undefined {
  const { url, full_text, username } = dataOf(card);
  if (!url) return undefined;
  return wrapped(
    'blockquote',
    wrapped('p', escape(full_text)) + linkParagraph(url, username && `@${username}`),
  );
}

/** Many cards are empty elements that Substack fills from this attribute. */
function dataOf(card: Card): z.infer<typeof cardData> {
  try {
    return cardData.parse(JSON.parse(card.attribs['data-attrs'] ?? ''));
  } catch {
    return cardData.parse({});
  }
}
