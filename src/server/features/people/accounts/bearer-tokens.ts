import { errors, jwtVerify, SignJWT } from 'jose';
import type { Account } from '#server/platform/http/viewer.ts';
import { sign } from '#server/platform/signing.ts';

export const tokenLifetimeSeconds = 15 * 60;

function keyFrom(secret: string): Uint8Array {
  return Buffer.from(sign(secret, 'bearer-token'));
}

/** A token only names its session. Role and pass are never in it, so it cannot outlive them. */
export function issueToken(secret: string, account: Account, now: Date): Promise<string> {
  const issuedAt = Math.floor(now.getTime() / 1000);
  return new SignJWT({ sid: account.sessionId })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(account.id)
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + tokenLifetimeSeconds)
    .sign(keyFrom(secret));
}

export async function sessionIdOf(secret: string, token: string, now: Date): Promise<string | undefined> {
  try {
    const { payload } = await jwtVerify(token, keyFrom(secret), { algorithms: ['HS256'], currentDate: now });
    return typeof payload.sid === 'string' ? payload.sid : undefined;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
