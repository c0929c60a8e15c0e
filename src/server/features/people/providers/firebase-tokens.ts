import {
  createRemoteJWKSet,
  errors,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyGetKey,
  UnsecuredJWT,
} from 'jose';
import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { isLoopback } from '#server/platform/loopback.ts';
import type { Settings } from '#server/platform/settings.ts';
import { type OutsideIdentity, outsideProfile } from './link-identity.ts';

export const firebaseKeysAddress =
  'https://www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com';

type VerifyIdToken = (idToken: string, now: Date) => Promise<OutsideIdentity>;

/** Anybody can write an unsigned token, so they count only where nobody else can reach the site. */
export function trustsEmulator({ services, host, publicUrl, trustProxy }: Settings): boolean {
  const isPrivate = isLoopback(host) && isLoopback(new URL(publicUrl).hostname) && trustProxy === 0;
  return isPrivate && services.firebase?.emulatorHost !== undefined;
}

export function firebaseVerifier(settings: Settings, projectId: string): VerifyIdToken {
  const keys = publishedKeys(settings.services.timeoutMs);

  async function claimsOf(idToken: string, now: Date): Promise<JWTPayload> {
    const expected = {
      audience: projectId,
      issuer: `https://securetoken.google.com/${projectId}`,
      requiredClaims: ['exp', 'sub'],
      maxTokenAge: '1 hour',
      clockTolerance: '30 seconds',
      currentDate: now,
    };
    if (idToken.endsWith('.') && trustsEmulator(settings))
      return UnsecuredJWT.decode(idToken, expected).payload;
    return (await jwtVerify(idToken, keys, { ...expected, algorithms: ['RS256'] })).payload;
  }

  return async (idToken, now) => {
    const claims = await claimsOf(idToken, now).catch((error: unknown) => {
      throw error instanceof errors.JOSEError ? refusal(error) : error;
    });
    const { sub: subject, email, email_verified: isVerified, name, picture } = claims;
    const profile = outsideProfile.safeParse({ subject, email, isVerified, name, picture });
    if (!profile.success) throw refusal(profile.error);
    return { service: 'firebase', ...profile.data };
  };
}

/** jose keeps the keys for ten minutes, and asks again sooner for one that it has not seen. */
function publishedKeys(timeoutDuration: number): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(firebaseKeysAddress), { timeoutDuration });
  return (header, token) =>
    keys(header, token).catch((cause: unknown) => {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys)
        throw cause;
      throw new Problem(503, t('Firebase cannot be reached just now. Please try again in a moment.'), {
        cause,
      });
    });
}

function refusal(cause: Error): Problem {
  return cause instanceof errors.JWTExpired
    ? new Problem(401, t('This Firebase token has expired. Please sign in again.'), {
        code: 'user-token-expired',
      })
    : new Problem(401, t('This is not a Firebase token for this site.'), { code: 'invalid-user-token' });
}
