import { isSameSecret, sign } from '#server/platform/signing.ts';

/** 132 bits. */
const signatureLength = 22;

/** `id` is of a seat that is kept, or of a group's link. The token is derived, so the database alone opens nothing. */
export function invitationPath(secret: string, id: string): string {
  return `/join?token=${tokenOf(secret, id)}`;
}

export function idInInvitation(secret: string, token: string): string | undefined {
  const id = token.slice(0, -signatureLength);
  return isSameSecret(token, tokenOf(secret, id)) ? id : undefined;
}

function tokenOf(secret: string, id: string): string {
  return id + sign(secret, 'invitation', id).slice(0, signatureLength);
}
