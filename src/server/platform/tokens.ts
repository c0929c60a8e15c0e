import { createHash, randomBytes } from 'node:crypto';

/** 192 random bits, fit for an address or a cookie. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** What is stored in a token's place. A random token needs neither salt nor a slow hash. */
export function hashOfToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
