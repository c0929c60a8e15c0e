import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, modified, optionalText, paging } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { role, user } from './accounts.ts';
import { billedFor } from './subscriptions.ts';

const listedUser = user.extend({ isSuspended: z.boolean(), billedFor });

export type ListedUser = z.output<typeof listedUser>;

export const staffCalls = {
  'GET /users': {
    summary: 'All accounts, newest first',
    access: 'people.manage',
    query: paging.extend({ search: optionalText(msg('Search'), limits.search).optional() }),
    answer: listedUser,
    paged: true,
  },
  'PATCH /users/:id': {
    summary: 'Make a user an admin',
    access: 'people.manage',
    params: idParams,
    answer: modified,
  },
  'DELETE /users/:id/admin': {
    summary: 'Make an admin a reader, unless it is the last',
    access: 'people.manage',
    params: idParams,
    answer: modified,
  },
  'PUT /users/:id/role': {
    summary: 'Give a user a role. 409 for the last admin, and for a suspended account',
    access: 'people.manage',
    params: idParams,
    body: z.object({ role }),
    answer: modified,
  },
  'PUT /users/:id/suspension': {
    summary: 'Suspend an account that is no admin, end its sessions and cancel its subscriptions',
    access: 'people.manage',
    params: idParams,
    answer: modified,
  },
  'DELETE /users/:id/suspension': {
    summary: 'Reinstate a suspended account',
    access: 'people.manage',
    params: idParams,
    answer: modified,
  },
} as const satisfies Calls;
