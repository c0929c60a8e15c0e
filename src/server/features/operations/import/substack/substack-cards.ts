import { escapeUTF8 as escape } from 'entities';
import { DomUtils } from 'htmlparser2';
import { embedOf } from '#contract/blocks/embeds/embed-of.ts';
import { t } from '#contract/messages.ts';
import {
  attributeIn,
  type Card,
  type CardRule,
  codeBlock,
  fileCard,
  htmlIn,
  innerHtml,
  linkBlock,
  linkCard,
  linkFigure,
  linkParagraph,
  lose,
  partsOf,
  pictureFigure,
  textIn,
  wrapped,
} from '../card-markup.ts';
import type { Loss } from '../items.ts';
import { textAsHtml } from '../text-as-html.ts';
import { wordsOf } from '../tidy-html.ts';
import { dataOf } from './card-data.ts';
import { type Publication, usualAddress } from './substack-links.ts';
import { answering, gallery, imageTag, picture } from './substack-pictures.ts';

/** Buttons that subscribe, share or comment, all of which lead back to Substack. */
const substackAction =
  /\/(subscribe|comments|leaderboard)\/?(\?|$)|[?&]action=share|%%\w+%%|substack\.com\/(app|refer|chat)\b/;

export function substackCards(publication: Publication): Record<string, CardRule> {
  const linked: CardRule = (card, dropped) => linkedPost(card, publication, dropped);
  return {
    ...rules,
    'digest-post-embed': linked,
    'embedded-post-wrap': linked,
    'embedded-publication-wrap': linked,
  };
}

const rules: Record<string, CardRule> = {
  'button-wrapper'(card, dropped) {
    const address = card.attribs.href ?? attributeIn(card, 'a', 'href') ?? '';
    return isAction(address) ? action(card, dropped) : linkBlock('button', address, wordsIn(card));
  },
  'captioned-button-wrap': (card, dropped) =>
    isAction(attributeIn(card, 'a', 'href')) ? action(card, dropped) : undefined,
  'cashtag-wrap': (card, dropped) => escape(dataOf(card).symbol) || anyOtherCard(card, dropped),
  comment: quotedRemark,
  'community-chat': action,
  'community-post': quotedRemark,
  directMessage: action,
  'file-embed-wrapper': (card, dropped) =>
    fileCard(
      attributeIn(card, '.file-embed-button', 'href'),
      textIn(card, '.file-embed-details-h1'),
      textIn(card, '.file-embed-description'),
      dropped,
    ),
  'github-gist'(card) {
    const lines = partsOf(card, '.blob-code').map((line) => DomUtils.textContent(line).replace(/\n$/, ''));
    return lines.length > 0
      ? codeBlock(lines.join('\n')) + wrapped('p', htmlIn(card, '.gist-meta'))
      : undefined;
  },
  // The editor's hint above a verse, and the buttons on a picture.
  'hide-text': () => '',
  'image-link-expand': () => '',
  'image-gallery-embed': (card, dropped) => gallery(card) ?? anyOtherCard(card, dropped),
  'image-link': (card) => picture(card),
  image3(card, dropped) {
    const { src, title } = dataOf(card);
    return src ? pictureFigure(answering(src), title, escape(title)) : anyOtherCard(card, dropped);
  },
  instagram: quotedPost,
  'instagram-embed-wrap': quotedPost,
  'install-substack-app-embed': action,
  'mention-wrap'(card, dropped) {
    const { name, url, id } = dataOf(card);
    const address = url || (id && `https://open.substack.com/users/${id}`);
    if (!name) return anyOtherCard(card, dropped);
    return address ? `<a href="${escape(address)}">${escape(name)}</a>` : escape(name);
  },
  'native-audio-embed': (card, dropped) =>
    lose(
      dropped,
      t("Its recording is not in Substack's export, and is left out."),
      dataOf(card).mediaUploadId,
    ),
  'native-video-embed': (card, dropped) =>
    lose(dropped, t("Its video is not in Substack's export, and is left out."), dataOf(card).mediaUploadId),
  'poll-embed': (card, dropped) =>
    lose(dropped, t("Its poll is not in Substack's export, and is left out."), dataOf(card).id),
  'subscribe-widget': action,
  'subscription-widget-wrap': action,
  'subscription-widget-wrap-editor': action,
  'tiktok-wrap': quotedPost,
  tweet: quotedPost,
  'twitter-embed': quotedPost,
  'vimeo-wrap'(card, dropped) {
    const { videoId, videoKey } = dataOf(card);
    const address = `https://vimeo.com/${videoId}${videoKey && `/${videoKey}`}`;
    return embedOf(address) ? linkFigure('embed', address) : anyOtherCard(card, dropped);
  },
  'youtube-wrap'(card, dropped) {
    const { videoId, startTime: start, endTime: end } = dataOf(card);
    const address = `https://www.youtube.com/embed/${videoId}?${String(new URLSearchParams({ start, end }))}`;
    return embedOf(address) ? linkFigure('embed', address) : anyOtherCard(card, dropped);
  },
};

/** Substack adds kinds of card often. One that frames a page or names one is an embed, and an empty one is reported. */
export function anyOtherCard(card: Card, dropped: Loss[]): string | undefined {
  if (card.name === 'img') return imageTag(card);
  const { 'data-attrs': json, 'data-component-name': component, class: classes } = card.attribs;
  if (json === undefined) return undefined;
  const { targetUrl, fullEmbedUrl, url, title, caption, persistentExpression: formula } = dataOf(card);
  if (formula) {
    lose(dropped, t('A formula is shown as its LaTeX.'), formula);
    return card.name === 'span' ? `<code>${escape(formula)}</code>` : codeBlock(formula, 'latex');
  }
  const frame = card.name === 'iframe' ? card.attribs.src : attributeIn(card, 'iframe', 'src');
  if (!frame && (wordsIn(card) || partsOf(card, 'img').length > 0)) return undefined;
  const address = embedOf(targetUrl) ? targetUrl : frame || fullEmbedUrl || url;
  if (address) return linkFigure('embed', address, title, escape(caption));
  return lose(
    dropped,
    t("A card whose content is not in Substack's export is left out."),
    component ?? classes,
  );
}

function linkedPost(card: Card, publication: Publication, dropped: Loss[]): string | undefined {
  const data = dataOf(card);
  const given = data.canonical_url || data.url || data.base_url;
  if (!given) return anyOtherCard(card, dropped);
  const [address, title] = [usualAddress(given, publication), data.title || data.name];
  const slug = publication.slugs.get(data.id);
  if (slug || address.startsWith('/')) return linkBlock('related', slug ? `/p/${slug}` : address, title);
  const about = [data.caption || data.truncated_body_text || data.hero_text, data.publication_name];
  return linkCard({ address, title, about, picture: data.cover_image }, dropped);
}

/** A post on X, Instagram or TikTok. */
function quotedPost(card: Card, dropped: Loss[]): string | undefined {
  const { url, instagram_id: id, quoted_tweet: quoted, ...post } = dataOf(card);
  const address = url || (id && `https://www.instagram.com/p/${id}/`);
  if (!address) return anyOtherCard(card, dropped);
  const by = [post.name || post.author_name || post.author, post.username && `@${post.username}`];
  const pictures = [post.thumbnail_url, ...post.photos.map((photo) => photo.img_url)].filter(Boolean);
  return quotation(
    paragraphsIn(post.full_text || post.title) +
      (quoted?.full_text ? paragraphsIn(`@${quoted.username}: ${quoted.full_text}`) : '') +
      pictures.map((src) => pictureFigure(answering(src))).join(''),
    address,
    by.filter(Boolean).join(' '),
    dropped,
  );
}

/** A note, comment or chat message on Substack. */
function quotedRemark(card: Card, dropped: Loss[]): string | undefined {
  const { url, comment, communityPost } = dataOf(card);
  const remark = comment ?? communityPost;
  return remark ? quotation(textAsHtml(remark.body), url, remark.name, dropped) : anyOtherCard(card, dropped);
}

function quotation(html: string, address: string, by: string, dropped: Loss[]): string {
  lose(dropped, t('A post from a network that cannot be shown here is a quotation.'), address);
  return `<blockquote>${html}${linkParagraph(address, by)}</blockquote>`;
}

/** A post's text has line breaks, entities and the odd tag. */
function paragraphsIn(text: string): string {
  return textAsHtml(text.split('\n').map(wordsOf).join('\n'));
}

function isAction(address: string | undefined): boolean {
  return !address || substackAction.test(address);
}

function action(card: Card, dropped: Loss[]): string {
  const cause = t('A button or form for subscribing, sharing or commenting on Substack is left out.');
  return lose(dropped, cause, wordsIn(card));
}

function wordsIn(card: Card): string {
  return wordsOf(innerHtml(card));
}
