import { articlePath } from '#contract/addresses.ts';
import { countCharacters } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import { claim, looksLikeId } from '#server/features/base/addresses/slugs.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';

/** Call this inside a transaction. Gives what was typed as a slug, which is the article's from now on. */
export async function claimTypedSlug(tx: Database, id: string, typed: string): Promise<string> {
  const slug = slugOf(typed);
  if (countCharacters(typed) > limits.slug)
    throw invalidField('slug', t('Slug must not exceed {most} characters', { most: limits.slug }));
  if (slug === '') throw invalidField('slug', t('Slug must have a letter or a digit in it'));
  if (looksLikeId.test(slug))
    throw invalidField('slug', t('This slug could be taken for an article’s id. Put a hyphen in it.'));

  if (await claim(tx, 'articles', slug, id)) return slug;
  const address = decodeURIComponent(articlePath({ id, slug }));
  throw invalidField(
    'slug',
    t('Another article has or had the address {address}. Choose another slug.', { address }),
  );
}
