import type { draftCalls } from '#contract/calls/drafts.ts';
import { msg } from '#contract/messages.ts';
import { plainTextOf, sanitise } from '#server/features/base/markup/html.ts';
import { lookUpLinked } from '#server/features/newsroom/articles/look-up-linked.ts';
import { readingMinutesOf } from '#server/features/newsroom/articles/revision.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { detachDraft } from './detach-draft.ts';
import { discardDraft } from './discard-draft.ts';
import { listDrafts, readDraft } from './read-drafts.ts';
import { listHistory, readEarlierText } from './read-history.ts';
import { saveDraft } from './save-draft.ts';

const saves: RateLimit = {
  name: 'saves-and-previews',
  refusal: msg('Too many saves and previews'),
  most: 600,
  minutes: 5,
};

export function draftRoutes({ db, rateLimiter }: Platform): Handlers<typeof draftCalls> {
  return {
    'GET /drafts': ({ account }) => listDrafts(db, account.id),

    'GET /drafts/:id': ({ params, account }) => readDraft(db, params.id, account),

    async 'PUT /drafts/:id'({ params, body, account, act }) {
      await rateLimiter.spend(saves, account.id);
      return { version: await saveDraft(db, params.id, body, account, act.at) };
    },

    async 'DELETE /drafts/:id'({ params, account }) {
      await discardDraft(db, params.id, account.id);
      return { deletedCount: 1 };
    },

    async 'DELETE /drafts/:id/article'({ params, account }) {
      await detachDraft(db, params.id, account.id);
      return { modifiedCount: 1 };
    },

    async 'POST /draftPreview'({ body, account }) {
      await rateLimiter.spend(saves, account.id);
      const articleBody = sanitise(body.articleBody);
      const linked = await lookUpLinked(db, articleBody);
      return { articleBody, linked, readingMinutes: readingMinutesOf(plainTextOf(articleBody)) };
    },

    'GET /draftHistory': ({ query, account }) => listHistory(db, query, account),

    'GET /draftHistory/:id': ({ params, account }) => readEarlierText(db, params.id, account),
  };
}
