import type { readerLetterCalls } from '#contract/calls/reader-letters.ts';
import { msg } from '#contract/messages.ts';
import { readSettings, storeSettings } from '#server/features/base/site/site-settings.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';
import { decideOnLetter, deleteLetter, editLetter } from './edit-letters.ts';
import {
  asPublished,
  publishedLetters,
  readDeskLetter,
  readDeskLetters,
  readOwnLetters,
} from './read-letters.ts';
import { checkMaySend, storeLetter } from './send-letter.ts';

const lettersSent: RateLimit = {
  // verbatim: a key
  name: 'letters to the editor',
  refusal: msg('Too many letters'),
  most: 5,
  minutes: 24 * 60,
};

export function readerLetterRoutes({ db, rateLimiter }: Platform): Handlers<typeof readerLetterCalls> {
  const isOff = async (): Promise<boolean> => (await readSettings(db)).lettersPage === 'off';

  return {
    async 'GET /letters'({ query, shows }) {
      if (await isOff()) return { items: [], total: 0 };
      const page = await readPage(publishedLetters(db), query);
      shows('letters', ...page.items.map(({ userId }) => `person:${userId}` as const));
      return mapPage(page, asPublished);
    },

    async 'GET /letters/:id'({ params, shows }) {
      shows('letters');
      const letter = await publishedLetters(db).where('id', '=', params.id).executeTakeFirst();
      if (!letter || (await isOff())) throw notFound('letter');
      shows(`person:${letter.userId}`);
      return asPublished(letter);
    },

    async 'POST /letters'({ body, account, act }) {
      await checkMaySend(db, account.id, body);
      await rateLimiter.spend(lettersSent, account.id);
      return inTransaction(db, async (tx) => {
        const insertedId = await storeLetter(tx, account.id, body, act.at);
        return keepAnswer(tx, act, 'POST /letters', { insertedId });
      });
    },

    async 'DELETE /letters/:id'({ params, account, act }) {
      await deleteLetter(db, params.id, account, act);
      return { deletedCount: 1 };
    },

    'GET /myLetters': ({ account, query }) => readOwnLetters(db, account.id, query),

    'GET /deskLetters': ({ query }) => readDeskLetters(db, query),

    'GET /deskLetters/:id': ({ params }) => readDeskLetter(db, params.id),

    'PUT /deskLetters/:id': ({ params, body, act }) => editLetter(db, params.id, body, act),

    async 'PUT /deskLetters/:id/status'({ params, body, act }) {
      return { modifiedCount: Number(await decideOnLetter(db, params.id, body, act)) };
    },

    async 'PUT /lettersPage'({ body, act }) {
      const isChanged = await inTransaction(db, (tx) => storeSettings(tx, { lettersPage: body.state }, act));
      return { modifiedCount: Number(isChanged) };
    },
  };
}
