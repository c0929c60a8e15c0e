import type { institutionCalls } from '#contract/calls/institutions.ts';
import { libraryCookie } from '#server/features/people/accounts/library-cookie.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addInstitution, editInstitution, listInstitutions, withdrawInstitution } from './institutions.ts';
import { refusalOfLink } from './library-link.ts';

export function institutionRoutes(platform: Platform): Handlers<typeof institutionCalls> {
  const { db, log } = platform;
  const cookie = libraryCookie(platform);
  return {
    'GET /institutions': ({ query, now }) => listInstitutions(db, query, now),

    'POST /institutions': ({ body, act }) => addInstitution(db, body, act),

    async 'PUT /institutions/:id'({ params, body, act }) {
      await editInstitution(db, params.id, body, act);
      return { modifiedCount: 1 };
    },

    async 'DELETE /institutions/:id'({ params, act }) {
      await withdrawInstitution(db, params.id, act);
      return { deletedCount: 1 };
    },

    async 'GET /library/:id'({ params, request, reply, act }) {
      const refused = await refusalOfLink(db, params.id, request, act.at);
      if (!refused) {
        cookie.grantDay(reply, params.id);
        return '/library';
      }
      if (refused === 'proxy')
        log.warn("A library's link was refused, since TRUST_PROXY leaves out the proxy in front.");
      const query = new URLSearchParams({ refused, ...(refused === 'outside' && { address: request.ip }) });
      return `/library?${query.toString()}`;
    },
  };
}
