import type { designCalls } from '#contract/calls/designs.ts';
import { fillFront } from '#server/features/newsroom/front/fill-front.ts';
import { readFrontFacts } from '#server/features/newsroom/front/on-every-page.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { applyDesign } from './apply-design.ts';
import { findDesign, readDesigns } from './read-designs.ts';

export function designRoutes(platform: Platform): Handlers<typeof designCalls> {
  const { db } = platform;
  return {
    async 'GET /site/designs'() {
      const { designs, version, front } = await readDesigns(db);
      return {
        designs,
        version,
        hasDraft: front.draft !== undefined,
        scheduledAt: front.scheduled?.publishAt ?? null,
      };
    },

    async 'GET /site/design/preview'({ query, now }) {
      const { look, blocks } = findDesign(await readDesigns(db), query.design);
      return {
        ...(await fillFront(platform, '', blocks, now)),
        ...(await readFrontFacts(db, now, blocks)),
        look,
      };
    },

    async 'PUT /site/design'({ body, act }) {
      return { modifiedCount: Number(await inTransaction(db, (tx) => applyDesign(tx, body, act))) };
    },
  };
}
