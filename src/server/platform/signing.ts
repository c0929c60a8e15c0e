import { createHmac, timingSafeEqual } from 'node:crypto';

/** A signature that is good for one purpose only, so that no token can stand in for another. */
export function sign(secret: string, purpose: string, value = ''): string {
  return createHmac('sha256', secret).update(`${purpose}:${value}`).digest('base64url');
}

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
