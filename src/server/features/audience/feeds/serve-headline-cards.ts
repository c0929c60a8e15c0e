import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { canBeDrawn, headlineCardPath } from '#contract/headline-card.ts';
import { kickerOf } from '#contract/kicker.ts';
import { accentOn, stocks } from '#contract/palette.ts';
import { ink } from '#server/features/base/mail/render-letter.ts';
import type { HeadlineCard } from '#server/features/base/pictures/convert/draw-headline.ts';
import { makeCard } from '#server/features/base/pictures/make-card.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { liveCards } from '#server/features/newsroom/articles/read-articles.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { callerOf } from '#server/platform/http/client.ts';
import type { Caller } from '#server/platform/http/gate.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { visitor } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';

const keptBytes = 4 * 2 ** 20;

/** Serves the headline of a live story without a picture as its link's card. A drawing is kept under its words, so it is never stale. */
export function serveHeadlineCards(http: FastifyInstance, { db, traffic }: Platform): void {
  const recent = new LRUCache<string, Buffer, Caller>({
    maxSize: keptBytes,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: (json, _stale, { context }) => makeCard('headline', Buffer.from(json), context),
  });

  http.get<{ Params: { id: string } }>(headlineCardPath(':id(^[\\w-]+$)'), async (request, reply) => {
    const card = await traffic.lookUps.pass(() => readCard(db, request.params.id));
    const bytes = card && (await recent.fetch(JSON.stringify(card), { context: callerOf(request, visitor) }));
    if (!bytes) throw notFound('picture');
    return reply.type('image/png').header('cache-control', 'public, max-age=60').send(bytes);
  });
}

async function readCard(db: Database, id: string): Promise<HeadlineCard | undefined> {
  const [story] = await liveCards(db, [{ id }]);
  if (!story || story.articleImage) return undefined;
  const site = await readSettings(db);
  const kicker = kickerOf(story, site);
  if (!canBeDrawn(site.name, kicker, story.articleTitle)) return undefined;
  return {
    paperName: site.name,
    kicker,
    headline: story.articleTitle,
    typePairing: site.typePairing,
    colours: { paper: stocks[site.paperTone].paper, ink, accent: accentOn('light', site) },
  };
}
