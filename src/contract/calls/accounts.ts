import { z } from 'zod';
import type { Calls } from '../call.ts';
import { canonicalAddress } from '../email-address.ts';
import {
  done,
  emailField,
  emailParams,
  enteredPassword,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  pictureField,
  requiredText,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { permissions, roles } from '../permissions.ts';

export const role = z.enum(roles, { error: `role must be one of ${roles.join(', ')}` });

export const user = z.object({
  _id: z.string(),
  email: z.string(),
  name: z.string(),
  photoURL: z.string().nullable(),
  subscriptionPeriod: instant.nullable().describe('When the pass ends; null without a running pass.'),
  role,
  isAdmin: z.boolean().describe('Whether the role is `admin`.'),
  createdAt: instant,
});
export type User = z.output<typeof user>;

const listedUser = user.extend({ isSuspended: z.boolean() });
export type ListedUser = z.output<typeof listedUser>;

const me = user.extend({
  permissions: z
    .array(z.enum(permissions))
    .describe('What the role and the pass allow, if only for what is their own.'),
  passSecondsLeft: z
    .number()
    .describe("Lets a browser notice the pass's end without trusting its own clock."),
});
export type Me = z.output<typeof me>;

const name = requiredText('Name', limits.name);
const signedIn = z.union([
  z.object({ user }),
  z.object({
    needsCode: z.literal(true).describe('No session yet: send the code to POST /auth/sign-in/code.'),
  }),
]);
export type SignInOutcome = z.output<typeof signedIn>;

/** The server also applies `newPassword`, whose upper limit is a setting. */
export const signUpForm = z.object({
  name,
  email: emailField(),
  password: enteredPassword,
  image: pictureField('Photo URL'),
});

export const signInForm = z.object({
  email: requiredText('Email', limits.email, 'Email is required').overwrite(canonicalAddress),
  password: enteredPassword,
});

export const profileForm = z.object({
  name: requiredText('Display Name', limits.name),
  photoURL: pictureField('Photo URL').nullable(),
});

export const setUpForm = z.object({
  token: requiredText('Set-up token', 200),
  siteName: requiredText('Newspaper name', limits.name),
  timeZone: optionalText('Time zone', limits.name).optional(),
  name,
  email: emailField(),
  password: enteredPassword,
});

export const sessionCalls = {
  'POST /auth/sign-up/email': {
    summary: 'Create an account and start its session',
    access: 'anyone',
    body: signUpForm,
    answer: signedIn,
  },
  'POST /auth/sign-in/email': {
    summary: 'Start a session',
    access: 'anyone',
    body: signInForm,
    answer: signedIn,
  },
  'POST /auth/sign-out': {
    summary: 'End the session and every token that it earned',
    access: 'anyone',
    answer: done,
  },
  'POST /jwt': {
    summary: 'Trade the session cookie, or a Firebase ID token, for a 15-minute bearer token',
    access: 'anyone',
    body: z.object({ idToken: requiredText('ID token', 10_000).optional() }).optional(),
    answer: z.object({ token: z.string(), expiresIn: z.number().describe('Seconds.') }),
  },
  'GET /setup': {
    summary: 'Whether a set-up token can still be used',
    access: 'anyone',
    query: setUpForm.pick({ token: true }),
    answer: z.object({ valid: z.boolean() }),
  },
  'POST /setup': {
    summary: 'Create the first admin with the one-time token, and start their session',
    access: 'anyone',
    body: setUpForm,
    answer: signedIn,
  },
} as const satisfies Calls;

export const accountCalls = {
  'GET /me': { summary: "The caller's own account", access: 'account.use', answer: me },
  'PATCH /me': {
    summary: "Change the caller's name and photo",
    access: 'account.use',
    body: profileForm,
    answer: modified,
  },
  'POST /users': {
    summary: "Complete the caller's own record",
    access: 'account.use',
    body: z.object({ name: name.nullish(), photoURL: pictureField('Photo URL').nullish() }),
    answer: inserted,
  },
  'GET /users': {
    summary: 'All accounts, newest first',
    access: 'people.manage',
    query: paging.extend({ search: optionalText('Search', limits.search).optional() }),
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
    summary: 'Suspend an account that is no admin, and end its sessions',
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
  'GET /users-home': {
    summary: 'When each pass ends, and nothing else',
    access: 'anyone',
    query: paging,
    answer: user.pick({ subscriptionPeriod: true }),
    paged: true,
  },
  'GET /users/admin/:email': {
    summary: 'Whether the owner of an address is an admin; for that owner and admins',
    access: 'accounts.read',
    params: emailParams,
    answer: z.object({ isAdmin: z.boolean() }),
  },
  'GET /users/subscription/:email': {
    summary: 'Whether the owner of an address holds a pass; for that owner and admins',
    access: 'accounts.read',
    params: emailParams,
    answer: z.object({ isPremium: z.boolean(), subscriptionPeriod: instant.nullable() }),
  },
  'GET /readers/:id': {
    summary: 'The public profile of someone with a live article or an approved review, by id or slug',
    access: 'anyone',
    params: idParams,
    answer: user
      .pick({ _id: true, name: true, photoURL: true, createdAt: true })
      .extend({ path: z.string() }),
  },
} as const satisfies Calls;
