import type { ProfileForm } from '#contract/calls/accounts.ts';
import { initialsAvatarAddress, isInitialsAvatar } from '#contract/picture-address.ts';
import { giveSlug } from '#server/features/base/addresses/slugs.ts';
import { checkPicture } from '#server/features/base/pictures/check-picture.ts';
import type { Act } from '#server/platform/act.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { fold } from '#server/platform/fold.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readBiography } from './users.ts';

/** False when nothing differs. Initials follow a new name, unless others are chosen with it. */
export async function updateProfile(
  { db }: Platform,
  account: Account,
  form: ProfileForm,
  act: Act,
): Promise<boolean> {
  const earlier = await readBiography(db, account.id);
  const { name, photoURL, jobTitle = earlier.jobTitle, biography = earlier.biography } = form;
  const isSameBiography = jobTitle === earlier.jobTitle && biography === earlier.biography;
  if (name === account.name && photoURL === account.image && isSameBiography) return false;
  const keepsInitials = photoURL === account.image && isInitialsAvatar(photoURL ?? '');
  const image = keepsInitials ? initialsAvatarAddress(name) : photoURL;
  await inTransaction(db, async (tx) => {
    await checkPicture(tx, 'photoURL', photoURL);
    const user = await tx
      .updateTable('users')
      .set({ name, foldedName: fold(name), image, jobTitle, biography, updatedAt: act.at.toISOString() })
      .where('id', '=', account.id)
      .returning(['id', 'slug'])
      .executeTakeFirstOrThrow();
    if (user.slug !== null) await giveSlug(tx, 'users', user, name);
    await record(tx, act, 'user.profileChanged', account.id);
  });
  return true;
}
