import type { noteCalls } from '#contract/calls/notes.ts';
import { msg } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { addCorrection, removeCorrection } from '#server/features/newsroom/articles/corrections.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addNote, readNotes } from './notes.ts';

const notesWritten: RateLimit = { name: 'notes', refusal: msg('Too many notes'), most: 30, minutes: 60 };

export function noteRoutes({ db, rateLimiter }: Platform): Handlers<typeof noteCalls> {
  return {
    'GET /articles/:id/notes': ({ params, account }) => readNotes(db, params.id, account),

    async 'POST /articles/:id/notes'({ params: { id }, body, account, act }) {
      if (!can(account, 'limits.skip')) await rateLimiter.spend(notesWritten, account.id);
      return inTransaction(db, async (tx) => {
        const insertedId = await addNote(tx, id, body.text, account, act);
        return keepAnswer(tx, act, 'POST /articles/:id/notes', { insertedId });
      });
    },

    'POST /articles/:id/corrections'({ params: { id }, body, act }) {
      return inTransaction(db, async (tx) => {
        const insertedId = await addCorrection(tx, id, body.text, act);
        return keepAnswer(tx, act, 'POST /articles/:id/corrections', { insertedId });
      });
    },

    async 'DELETE /corrections/:id'({ params: { id }, act }) {
      await inTransaction(db, (tx) => removeCorrection(tx, id, act));
      return { deletedCount: 1 };
    },
  };
}
