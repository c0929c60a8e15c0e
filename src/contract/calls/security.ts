import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, done, idParams, instant, optionalText, paging, requiredText } from '../fields.ts';
import { msg, t } from '../messages.ts';
import { user } from './accounts.ts';

export const codeForm = z.object({ code: requiredText(msg('Code'), 40, msg('Code is required')) });

/** The password; or, for an account that has none and whose second factor is on, a code. */
export const ownerProof = z.object({
  password: z
    .string({ error: () => t('Password must be text') })
    .max(1000, { error: () => t('Password must not exceed 1,000 characters') })
    .optional(),
  code: optionalText(msg('Code'), 40).optional(),
});
export type OwnerProof = z.output<typeof ownerProof>;

const secondFactor = z.object({
  enabledAt: instant.nullable().describe('Null while the second factor is off.'),
  recoveryCodesLeft: z.number(),
  hasPassword: z.boolean(),
  isRequired: z.boolean().describe('The caller is on the staff, and the paper requires it of them.'),
  needsVerifiedAddress: z
    .boolean()
    .describe('Until then it cannot be switched on, and a reset by mail can remove it.'),
});
export type SecondFactor = z.output<typeof secondFactor>;

const appKey = z.object({ key: z.string().describe('Base32.'), uri: z.string().describe('For a QR code.') });
export type AppKey = z.output<typeof appKey>;

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()).describe('Shown this once.') });

const ownSession = z.object({
  _id: z.string(),
  device: z.string().describe('Browser and system, as the browser named them.'),
  startedAt: instant,
  lastUsedAt: instant,
  isCurrent: z.boolean(),
});
export type OwnSession = z.output<typeof ownSession>;

export const securityCalls = {
  'POST /auth/sign-in/code': {
    summary: "Finish a sign-in that answered needsCode, with the app's code or a recovery code",
    access: 'anyone',
    body: codeForm,
    answer: z.object({ user }),
  },
  'GET /secondFactor': {
    summary: "The state of the caller's second factor",
    access: 'account.use',
    answer: secondFactor,
  },
  'POST /secondFactor': {
    summary:
      'Get a key for an authenticator app; nothing changes until it is confirmed. 409 while needsVerifiedAddress',
    access: 'account.use',
    creates: true,
    body: ownerProof,
    answer: appKey,
  },
  'POST /secondFactor/confirm': {
    summary: "Switch the second factor on with the app's first code, and end all other sessions",
    access: 'account.use',
    creates: true,
    body: codeForm,
    answer: recoveryCodes,
  },
  'POST /secondFactor/recoveryCodes': {
    summary: 'Replace all recovery codes',
    access: 'account.use',
    creates: true,
    body: ownerProof,
    answer: recoveryCodes,
  },
  'POST /secondFactor/off': {
    summary: 'Switch the second factor off. 409 while isRequired',
    access: 'account.use',
    body: ownerProof,
    answer: done,
  },
  'GET /sessions': {
    summary: "The caller's sessions: this one, then the most recently used",
    access: 'account.use',
    query: paging,
    answer: ownSession,
    paged: true,
  },
  'DELETE /sessions': {
    summary: "End all the caller's other sessions",
    access: 'account.use',
    answer: deleted,
  },
  'DELETE /sessions/:id': {
    summary: "End one of the caller's sessions",
    access: 'account.use',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
