import type { publisherCalls } from '#contract/calls/publishers.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import {
  addPublisher,
  deletePublisher,
  editPublisher,
  listPublishers,
  publisherNames,
  readPublisher,
} from './publishers.ts';

export function publisherRoutes({ db }: Platform): Handlers<typeof publisherCalls> {
  return {
    'GET /publishers'({ query, shows }) {
      shows('publishers');
      return listPublishers(db, query);
    },

    'GET /publisherNames'({ shows }) {
      shows('publishers');
      return publisherNames(db);
    },

    async 'GET /publishers/:id'({ params, shows }) {
      shows('publishers');
      return readPublisher(db, await idBehind(db, 'publishers', params.id));
    },

    async 'POST /publishers'({ body, act }) {
      return { insertedId: await addPublisher(db, body, act) };
    },

    async 'PATCH /publishers/:id'({ params, body, act }) {
      await editPublisher(db, params.id, body, act);

      return { modifiedCount: 1 };
    },

    async 'DELETE /publishers/:id'({ params, act }) {
      await deletePublisher(db, params.id, act);
      return { deletedCount: 1 };
    },
  };
}
