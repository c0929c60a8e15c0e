import type { sharingCalls } from '#contract/calls/sharing.ts';
import { hour } from '#server/platform/clock.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { type JobHandler, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { openPreview } from './open-preview.ts';
import { arrive, forgetAbsent, leave, readPresence } from './presence.ts';
import { forgetLapsedLinks, makeLink, readLink, withdrawLink } from './preview-links.ts';
import { listSharedDrafts, shareDraft, stopSharing } from './share-draft.ts';

export function sharingRoutes(platform: Platform): Handlers<typeof sharingCalls> {
  const { db } = platform;
  return {
    'GET /sharedDrafts': ({ query }) => listSharedDrafts(db, query),

    async 'PUT /drafts/:id/sharing'({ params, act }) {
      return { modifiedCount: Number(await shareDraft(db, params.id, act)) };
    },

    async 'DELETE /drafts/:id/sharing'({ params, act }) {
      return { modifiedCount: Number(await stopSharing(db, params.id, act)) };
    },

    async 'GET /stories/:kind/:id/previewLink'({ params, account, now }) {
      return { link: await readLink(platform, params, account, now) };
    },

    async 'PUT /stories/:kind/:id/previewLink'({ params, body, account, act }) {
      return { link: await makeLink(platform, params, body.days, account, act) };
    },

    async 'DELETE /stories/:kind/:id/previewLink'({ params, account, act }) {
      return { deletedCount: Number(await withdrawLink(db, params, account, act)) };
    },

    'GET /previews/:token': ({ params, now }) => openPreview(platform, params.token, now),

    'GET /stories/:kind/:id/presence': ({ params, account, now }) => readPresence(db, params, account, now),

    async 'PUT /stories/:kind/:id/presence'({ params, account, act }) {
      await arrive(db, params, account, act.at);
      return { success: true };
    },

    async 'DELETE /stories/:kind/:id/presence'({ params, account }) {
      await leave(db, params, account.id);
      return { success: true };
    },
  };
}

export function sharingUpkeep({ db, clock }: Platform): JobHandler {
  return recurringJob('forget-lapsed-sharing', hour, async () => {
    await forgetLapsedLinks(db, clock.now());
    await forgetAbsent(db, clock.now());
  });
}
