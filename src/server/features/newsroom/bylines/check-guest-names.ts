import { type Named, personIdOf } from '#contract/bylines.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

/**
 * A reader's guest must not pass for one of the staff or a published author, however the name is spelled.
 * Other accounts are left out, since a refusal would tell that they exist.
 */
export async function checkGuestNames(
  db: Database,
  bylines: Named[] | undefined,
  sender: Account,
): Promise<void> {
  const names = (bylines ?? []).flatMap((named) => (personIdOf(named) ? [] : (named.name ?? [])));
  if (names.length === 0 || can(sender, 'articles.publish')) return;
  const known = await db
    .selectFrom('users')
    .select('name')
    .where((eb) => eb('role', '!=', 'reader').or('slug', 'is not', null))
    .where('id', '!=', sender.id)
    .execute();
  const taken = new Set(known.map(({ name }) => lettersOf(name)));
  for (const name of names) {
    if (lettersOf(name) !== '' && taken.has(lettersOf(name))) {
      throw invalidField(
        'bylines',
        t('“{name}” is the name of an account here, so it cannot be a guest’s', { name }),
      );
    }
    if (name.split(/[\s-]/).some(mixesAlphabets))
      throw invalidField('bylines', t('“{name}” mixes two alphabets in one word', { name }));
  }
}

function lettersOf(name: string): string {
  return slugOf(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).replaceAll('-', '');
}

/** Cyrillic and Greek have letters that look like Latin ones. */
function mixesAlphabets(word: string): boolean {
  return /\p{Script=Latin}/u.test(word) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(word);
}
