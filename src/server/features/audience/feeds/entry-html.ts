import type { ArticleDetails } from '#contract/calls/articles.ts';
import { sponsoredLabel } from '#contract/kicker.ts';
import { t } from '#contract/messages.ts';
import { paragraphsIn } from '#contract/plain-text.ts';
import { htmlFor, sanitise } from '#server/features/base/markup/html.ts';
import { escapeText, writableText } from './xml.ts';

/** What a feed reader shows of an article whose page is at `address`. */
export function entryHtml(article: ArticleDetails, address: string): string {
  const html = [
    paragraphs(sponsoredLabel(article)),
    paragraphs(article.standfirst),
    figure(article),
    article.articleBody ?? paragraphs(article.articleDescription + (article.locked ? '…' : '')),
    ...article.corrections.map(({ text }) => paragraphs(t('Correction: {text}', { text }))),
    article.locked ? `<p><a href="${escapeText(address)}">${escapeText(wayOn(article))}</a></p>` : '',
  ];
  // What XML cannot hold goes first: dropped later, it could join the halves of `javascript:`.
  return htmlFor('feed', sanitise(writableText(html.join(''))), { address, linked: article.linked });
}

function wayOn({ isPremium }: ArticleDetails): string {
  return isPremium
    ? t('Read the whole article with a pass')
    : t('Read the whole article with a free account');
}

function figure({ articleImage, imageAlt, imageCaption, imageCredit }: ArticleDetails): string {
  if (!articleImage) return '';
  const caption = escapeText(`${imageCaption} ${imageCredit}`.trim());
  const picture = `<img src="${escapeText(articleImage)}" alt="${escapeText(imageAlt)}">`;
  return `<figure>${picture}${caption && `<figcaption>${caption}</figcaption>`}</figure>`;
}

function paragraphs(text: string): string {
  return paragraphsIn(text)
    .map((line) => `<p>${escapeText(line)}</p>`)
    .join('');
}
