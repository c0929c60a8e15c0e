import { decodeProtectedHeader } from 'jose';
import { t } from '#contract/messages.ts';
import { signInFailures } from '#contract/sign-in-failures.ts';
import { admit } from '#server/features/people/accounts/admit.ts';
import type { SessionCookies } from '#server/features/people/accounts/session-cookies.ts';
import { signIns } from '#server/features/people/accounts/sign-in-limits.ts';
import { clientOf } from '#server/platform/http/client.ts';
import type { Asked } from '#server/platform/http/handlers.ts';
import { conflict, Problem } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { firebaseVerifier } from './firebase-tokens.ts';
import { accountFor } from './link-identity.ts';

/** Opens a session for the Firebase ID token in a request. Undefined when the request has none. */
export type FirebaseSignIn = (asked: Asked<'POST /jwt'>) => Promise<Account | undefined>;

export function firebaseSignIn(platform: Platform, cookies: SessionCookies): FirebaseSignIn {
  const { settings, rateLimiter } = platform;
  const { firebase } = settings.services;
  const verify = firebase && firebaseVerifier(settings, firebase.projectId);

  return async ({ body, ...writing }) => {
    const { request, act } = writing;
    const idToken = body?.idToken ?? foreignBearer(request.headers.authorization);
    if (idToken === undefined) return undefined;
    if (!verify) throw new Problem(401, t('This site does not accept Firebase tokens.'));
    cookies.refuseOtherSites(request);
    await rateLimiter.spend(signIns, clientOf(request));

    const outcome = await accountFor(platform, { ...(await verify(idToken, act.at)), from: body?.from }, act);
    // verbatim: a product's name
    if ('failure' in outcome) throw conflict(signInFailures[outcome.failure]('Firebase'), outcome.failure);
    const admission = await admit(platform, cookies, outcome, writing);
    if (!admission.needsCode) return admission.account;
    throw new Problem(401, t('This account needs its code too: send it to POST /auth/sign-in/code.'), {
      code: 'needs-code',
    });
  };
}

/** Clients send this site's own token with every call, and that is the only one signed with HS256. */
function foreignBearer(authorization = ''): string | undefined {
  const [, token = ''] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
  try {
    return decodeProtectedHeader(token).alg === 'HS256' ? undefined : token;
  } catch {
    return undefined;
  }
}
