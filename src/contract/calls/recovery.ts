import { z } from 'zod';
import type { Calls } from '../call.ts';
import { done, emailField, enteredPassword, optionalText, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

export const mailedToken = requiredText(msg('Token'), 200);
export const linkQuery = z.object({ token: mailedToken, purpose: z.enum(['verify', 'reset']) });
export type LinkPurpose = z.output<typeof linkQuery>['purpose'];

export const forgotPasswordForm = z.object({ email: emailField(msg('Email is required')) });

/** The server also applies `newPassword` to `password`, here and in a change. */
export const resetPasswordForm = z.object({
  token: mailedToken,
  password: enteredPassword,
  code: optionalText(msg('Code'), 40).optional().describe('Keeps a second factor that is at risk.'),
});

export const changePasswordForm = z.object({ currentPassword: enteredPassword, password: enteredPassword });

const wayBack = optionalText(msg('The path to return to'), limits.address).optional();

const standing = z.object({ emailVerified: z.boolean(), hasPassword: z.boolean() });
export type Standing = z.output<typeof standing>;

const openLink = z.object({
  email: z.string().nullable().describe('Null for a link that no longer works.'),
  from: z.string().nullable().describe('As the request for the link gave it.'),
  isFactorAtRisk: z.boolean().describe('A reset without a code would remove the second factor.'),
});
export type LinkState = z.output<typeof openLink>;

export const recoveryCalls = {
  'GET /me/standing': {
    summary: "Whether the caller's address is verified, and whether they have a password",
    access: 'account.use',
    answer: standing,
  },
  'POST /me/verification': {
    summary: 'Mail the caller a link that verifies their address',
    access: 'account.use',
    creates: true,
    query: z.object({ from: wayBack }),
    answer: done,
  },
  'PUT /me/password': {
    summary: "Change the caller's password, and end their other sessions",
    access: 'account.use',
    body: changePasswordForm,
    answer: done,
  },
  'GET /auth/link': {
    summary: 'The address that a mailed link was sent to. Asking does not use the link up',
    access: 'anyone',
    query: linkQuery,
    answer: openLink,
  },
  'POST /auth/verify-email': {
    summary: "Verify an address with its mailed token and the account's own session or password",
    access: 'anyone',
    body: z.object({ token: mailedToken, password: enteredPassword.optional() }),
    answer: done,
  },
  'POST /auth/request-password-reset': {
    summary: 'Mail a reset link if the address has an account. The answer is the same if it has none',
    access: 'anyone',
    body: forgotPasswordForm.extend({ from: wayBack }),
    answer: done,
  },
  'POST /auth/reset-password': {
    summary: 'Set a password with a mailed token, and end every session of the account',
    access: 'anyone',
    body: resetPasswordForm,
    answer: done.extend({ secondFactorRemoved: z.boolean() }),
  },
} as const satisfies Calls;
