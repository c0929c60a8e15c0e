import { z } from 'zod';
import type { Calls } from '../call.ts';
import { optionalText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { providers } from '../sign-in-failures.ts';

const provider = z.enum(providers, { error: () => t('The provider must be google or github') });

export const signInServices = z.object({
  providers: z.array(provider),
  firebase: z
    .object({
      projectId: z.string(),
      apiKey: z.string().describe('Names the project to Firebase. It is public.'),
      authDomain: z.string(),
      emulatorHost: z.string().optional(),
    })
    .nullable(),
});
export type SignInServices = z.output<typeof signInServices>;
export type FirebaseProject = NonNullable<SignInServices['firebase']>;

export const providerCalls = {
  'POST /auth/sign-in/social': {
    summary: 'Begin a sign-in with Google or GitHub, and give the address to send the browser to',
    access: 'anyone',
    body: z.object({
      provider,
      from: optionalText(msg('The path to return to'), limits.address).default('/'),
    }),
    answer: z.object({ url: z.string() }),
  },
  'GET /auth/callback/:provider': {
    summary: 'Where Google or GitHub sends the browser back to',
    access: 'anyone',
    params: z.object({ provider }),
    query: z.object({
      code: z.string().optional(),
      state: z.string().optional(),
      error: z.string().optional(),
    }),
    answer: z.string().describe('The `Location` header names a page of this site.'),
    redirects: true,
  },
} as const satisfies Calls;
