import { isSameSecret, sign } from '#server/platform/signing.ts';

/** 132 bits. */
const signatureLength = 22;

/** Derived and never stored, so the giver can be shown it again and the database alone opens nothing. */
export function giftToken(secret: string, giftId: string): string {
  return giftId + sign(secret, 'gift', giftId).slice(0, signatureLength);
}

export function giftIdOf(secret: string, token: string): string | undefined {
  const id = token.slice(0, -signatureLength);
  return isSameSecret(token, giftToken(secret, id)) ? id : undefined;
}
