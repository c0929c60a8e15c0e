import { staffCalls } from '#contract/calls/staff.ts';
import { listUsers } from '#server/features/people/accounts/users.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { setRole } from './roles.ts';
import { setSuspended } from './suspension.ts';

export function staffRoutes({ db }: Platform): Handlers<typeof staffCalls> {
  return {
    'GET /users': ({ query, now }) => listUsers(db, query, now),

    async 'PATCH /users/:id'({ params, act }) {
      return { modifiedCount: Number(await setRole(db, params.id, 'admin', act)) };
    },

    async 'DELETE /users/:id/admin'({ params, act }) {
      return { modifiedCount: Number(await setRole(db, params.id, 'reader', act, 'admin')) };
    },

    async 'PUT /users/:id/role'({ params, body, act }) {
      return { modifiedCount: Number(await setRole(db, params.id, body.role, act)) };
    },

    async 'PUT /users/:id/suspension'({ params, act }) {
      return { modifiedCount: Number(await setSuspended(db, params.id, 1, act)) };
    },

    async 'DELETE /users/:id/suspension'({ params, act }) {
      return { modifiedCount: Number(await setSuspended(db, params.id, 0, act)) };
    },
  };
}
