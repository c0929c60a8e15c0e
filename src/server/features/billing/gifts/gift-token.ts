import { idSignedIn, signedId } from '#server/platform/signing.ts';

export function giftToken(secret: string, giftId: string): string {
  return signedId(secret, 'gift', giftId);
}

export function giftIdOf(secret: string, token: string): string | undefined {
  return idSignedIn(secret, 'gift', token);
}
