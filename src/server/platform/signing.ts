import { createHmac, timingSafeEqual } from 'node:crypto';

/** A signature that is good for one purpose only, so that no token can stand in for another. */
export function sign(secret: string, purpose: string, value = ''): string {
  return createHmac('sha256', secret).update(`${purpose}:${value}`).digest('base64url');
}

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** 132 bits. */
const signatureLength = 22;

/** A link's token, derived and never stored, so its maker can be shown it again and the database alone opens nothing. */
export function signedId(secret: string, purpose: string, id: string): string {
  return id + sign(secret, purpose, id).slice(0, signatureLength);
}

export function idSignedIn(secret: string, purpose: string, token: string): string | undefined {
  const id = token.slice(0, -signatureLength);
  return isSameSecret(token, signedId(secret, purpose, id)) ? id : undefined;
}
