import { withKeyOnFiles } from '#server/features/base/files/file-keys.ts';
import type { Page } from '#contract/call.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Gift, OpenedGift } from '#contract/calls/gifts.ts';
import type { Paging } from '#contract/fields.ts';
import { liveCards, readArticle } from '#server/features/newsroom/articles/read-articles.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Viewer } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type GiftRow, giftRows, stateOf } from './gift-rows.ts';
import { giftIdOf, giftToken } from './gift-token.ts';

/** A link that no longer opens leaves the viewer with what they could read anyway. */
export async function openGift(
  { db, secret, settings }: Platform,
  token: string,
  viewer: Viewer,
  now: Date,
): Promise<OpenedGift> {
  const id = giftIdOf(secret, token);
  const gift = id && (await giftRows(db).where('gifts.id', '=', id).executeTakeFirst());
  if (!gift) throw notFound('giftLink');
  const { articleId, expiresAt } = gift;
  const state = stateOf(gift, now);
  if (state === 'unpublished' || articleId === null) return { state, expiresAt, article: null };
  if (state !== 'live') return { state, expiresAt, article: await readArticle(db, articleId, viewer) };
  const whole = await readArticle(db, articleId, { ...viewer, openedArticleId: articleId });
  return { state, expiresAt, article: withKeyOnFiles(whole, 'gift', token, settings.publicUrl) };
}

export async function listGifts(
  platform: Platform,
  giverId: string,
  paging: Paging,
  now: Date,
): Promise<Page<Gift>> {
  const given = giftRows(platform.db).where('gifts.giverId', '=', giverId);
  const page = await readPage(given.orderBy('gifts.createdAt', 'desc').orderBy('gifts.id', 'desc'), paging);
  const cards = await cardsOf(platform, page.items);
  return mapPage(page, (row) => giftOf(platform, row, cards, now));
}

export async function describeGift(platform: Platform, row: GiftRow, now: Date): Promise<Gift> {
  return giftOf(platform, row, await cardsOf(platform, [row]), now);
}

function cardsOf({ db }: Platform, rows: GiftRow[]): Promise<ArticleCard[]> {
  return liveCards(
    db,
    rows.flatMap(({ articleId }) => (articleId ? { id: articleId } : [])),
  );
}

function giftOf({ secret }: Platform, row: GiftRow, cards: ArticleCard[], now: Date): Gift {
  const card = cards.find(({ _id }) => _id === row.articleId);
  return {
    _id: row.id,
    path: `/gift/${giftToken(secret, row.id)}`,
    state: stateOf(row, now),
    createdAt: row.createdAt,
    expiresAt: row.expiresAt,
    article: card ? { title: card.articleTitle, path: card.path } : null,
  };
}
