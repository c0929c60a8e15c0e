import { withoutAddresses } from '#contract/bylines.ts';
import { storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { byNobody, byOwner } from '#server/features/newsroom/articles/bylines-of.ts';
import type { Credit } from '#server/features/newsroom/articles/revise-bylines.ts';
import type { PeopleImporter } from './import-people.ts';
import type { Prepared } from './prepare-story.ts';

/** A story's owner and bylines. Somebody who is known only by an address may own it, but is not named. */
export async function importBylines(
  { story, warnings }: Prepared,
  place: string,
  people: PeopleImporter,
): Promise<{ authorId: string | null; bylines: string }> {
  const credits = new Map<string, Credit>();
  let authorId = story.owner ? await people.authorId(story.owner, place) : null;
  for (const author of story.authors) {
    const name = cutToLength(withoutAddresses(storableText(author.name)), limits.name);
    const id = author.isGuest ? null : await people.authorId(author, place);
    authorId ??= id;
    if (!name && !(id && (await people.hasOwnName(id))))
      warnings.push(
        t('One of its authors has no name but an e-mail address, so the byline leaves them out.'),
      );
    else if (id ?? author.isGuest) credits.set(id ?? name, id ?? { name });
  }

  const named = [...credits.values()];
  if (named.length > limits.bylines)
    warnings.push(
      t('It has more than {most} authors, so the byline leaves out the rest.', { most: limits.bylines }),
    );
  if (named.length === 0) return { authorId, bylines: authorId ? byNobody : byOwner };
  const isByOwner = named.length === 1 && named[0] === authorId;
  return { authorId, bylines: isByOwner ? byOwner : JSON.stringify(named.slice(0, limits.bylines)) };
}
