import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, done, emailField, enteredPassword } from '../fields.ts';
import { msg } from '../messages.ts';
import { mailedToken } from './recovery.ts';
import { ownerProof } from './security.ts';

/** The server also applies the password rule to `newPassword`. */
export const emailChangeForm = ownerProof.extend({
  email: emailField(msg('New address is required')),
  newPassword: enteredPassword.optional().describe('Read only while needsNewPassword.'),
});
export type EmailChangeForm = z.output<typeof emailChangeForm>;

const addresses = z.object({
  email: z.string(),
  pendingEmail: z.string().nullable().describe('The address whose link waits to be opened.'),
});

const ownEmail = addresses.extend({
  needsNewPassword: z.boolean().describe('Firebase is the only way in, and a change unlinks it.'),
  needsSignIn: z.boolean().describe('With no password and no second factor, the proof is a recent sign-in.'),
});
export type OwnEmail = z.output<typeof ownEmail>;

export const emailLinkQuery = z.object({ token: mailedToken });

export const emailChangeCalls = {
  'GET /me/email': {
    summary: "The caller's address, and a change of it that waits",
    access: 'account.use',
    answer: ownEmail,
  },
  'POST /me/email': {
    summary: 'Mail a new address the link that confirms it. A site without mail changes it at once',
    access: 'account.use',
    creates: true,
    body: emailChangeForm,
    answer: addresses,
  },
  'DELETE /me/email': {
    summary: 'Cancel a change of address that waits',
    access: 'account.use',
    answer: deleted,
  },
  'GET /auth/confirm-email': {
    summary: 'The new address that a mailed link confirms. Asking does not use the link up',
    access: 'anyone',
    query: emailLinkQuery,
    answer: z.object({
      email: z.string().nullable().describe('Null for a link that no longer works.'),
      isOwn: z.boolean().describe('The caller is signed in to the account that asked for it.'),
    }),
  },
  'POST /auth/confirm-email': {
    summary: "Move to a new address with its mailed token and the account's own session or password",
    access: 'anyone',
    body: emailLinkQuery.extend({ password: enteredPassword.optional() }),
    answer: done,
  },
} as const satisfies Calls;
