import { z } from 'zod';
import type { Calls } from '../call.ts';
import {
  deleted,
  emailField,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  storableText,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { role, user } from './accounts.ts';
import { billedFor } from './subscriptions.ts';

const listedUser = user.extend({ isSuspended: z.boolean(), billedFor });

export type ListedUser = z.output<typeof listedUser>;

const staffMember = listedUser.extend({ hasSecondFactor: z.boolean() });
export type StaffMember = z.output<typeof staffMember>;

export const staffRole = role.exclude(['reader'], {
  error: () => t('role must be one of {roles}', { roles: role.options.slice(1).join(', ') }),
});

const invitationForm = z.object({
  role: staffRole,
  email: emailField()
    .optional()
    .describe('Where to mail it. Without it, the answer holds a link to pass on.'),
});
export type InvitationForm = z.output<typeof invitationForm>;

const madeInvitation = inserted.extend({
  path: z
    .string()
    .optional()
    .describe('The link of an invitation that is not mailed. It is shown this once.'),
});
export type MadeInvitation = z.output<typeof madeInvitation>;

const staffInvitation = z.object({
  _id: z.string(),
  role: staffRole,
  email: z.string().nullable().describe('Null for a link.'),
  inviterName: z.string(),
  expiresAt: instant,
  hasLapsed: z.boolean(),
});
export type StaffInvitation = z.output<typeof staffInvitation>;

const staffOffer = z.object({
  state: z
    .enum(['open', 'held', 'forAnother', 'lapsed', 'gone'])
    .describe(
      '`held`: the caller has that role or a higher one. `forAnother`: it was mailed to another address.',
    ),
  invitation: staffInvitation.pick({ role: true, email: true, inviterName: true }).nullable(),
});
export type StaffOffer = z.output<typeof staffOffer>;

const tokenParams = z.object({ token: z.string().overwrite(storableText) });

export const staffCalls = {
  'GET /staff': {
    summary: 'Everybody whose role is not reader, by name',
    access: 'people.manage',
    query: paging,
    answer: staffMember,
    paged: true,
  },
  'PUT /staff/secondFactor': {
    summary:
      'Require two-step sign-in of staff, or stop. 409 for an admin who would require it without having it',
    access: 'people.manage',
    body: z.object({ isRequired: z.boolean({ error: () => t('isRequired must be true or false') }) }),
    answer: modified,
  },
  'GET /staffInvitations': {
    summary: 'Invitations to the staff that nobody has accepted, newest first',
    access: 'people.manage',
    query: paging,
    answer: staffInvitation,
    paged: true,
  },
  'POST /staffInvitations': {
    summary:
      'Invite one person to the staff, by mail or by link. 409 for an address while the site sends no mail',
    access: 'people.manage',
    creates: true,
    body: invitationForm,
    answer: madeInvitation,
  },
  'POST /staffInvitations/:id/renewal': {
    summary: 'Send an invitation again, or make its link anew. The earlier link stops working',
    access: 'people.manage',
    creates: true,
    params: idParams,
    answer: madeInvitation,
  },
  'DELETE /staffInvitations/:id': {
    summary: 'Withdraw an invitation',
    access: 'people.manage',
    params: idParams,
    answer: deleted,
  },
  'GET /staffOffers/:token': {
    summary: "What an invitation's link offers the caller. It changes nothing",
    access: 'anyone',
    params: tokenParams,
    answer: staffOffer,
  },
  'PUT /staffOffers/:token': {
    summary: 'Accept an invitation. It stays unused if the caller has that role or a higher one',
    access: 'account.use',
    params: tokenParams,
    answer: modified,
  },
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
