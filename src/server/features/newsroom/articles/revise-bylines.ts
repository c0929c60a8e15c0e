import { type Named, personIdOf } from '#contract/bylines.ts';
import { t } from '#contract/messages.ts';
import { findGuestId, guestKey, guestNamed } from '#server/features/newsroom/guests/guest-names.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { byNobody, byOwner, namedIds, storedBylines } from './bylines-of.ts';
import { hasBylines, peopleWith } from './named-people.ts';

/** Until a copy is stored, a guest who is new stands in its bylines by name. So a refused story leaves none behind. */
export type Credit = string | { name: string };

/** The bylines of a copy. Naming the same people in another way changes nothing. */
export async function reviseBylines(
  db: Database,
  { bylines: earlier, authorId = null }: { bylines: string; authorId?: string | null },
  given: Named[] | undefined,
): Promise<string> {
  if (!given || (given.length === 0 && earlier === byNobody)) return earlier;
  const credits = await creditsOf(db, given);
  const named = credits.length > 0 ? credits : namedIds({ bylines: byOwner, authorId });
  const isSame = JSON.stringify(named) === JSON.stringify(namedIds({ bylines: earlier, authorId }));
  return isSame ? earlier : JSON.stringify(credits);
}

async function creditsOf(db: Database, given: Named[]): Promise<Credit[]> {
  const people = await peopleWith(
    db,
    given.flatMap((named) => personIdOf(named) ?? []),
  );
  const credits = new Map<string, Credit>();
  for (const named of given) {
    const { userId, name = '' } = named;
    const id = personIdOf(named) ?? (await findGuestId(db, name));
    const isKnown = people.some((person) => person.id === id && Boolean(person.isGuest) !== Boolean(userId));
    if (id && personIdOf(named) && !isKnown)
      throw invalidField('bylines', t('There is nobody here for the byline “{name}”', { name: name || id }));
    credits.set(id ?? guestKey(name), id ?? { name });
  }
  return [...credits.values()];
}

/** Call this inside the transaction that stores the copy. It adds the guests who are new. */
export async function settleBylines(tx: Database, bylines: string, now: Date): Promise<string> {
  if (!bylines.includes('{')) return bylines;
  const ids: string[] = [];
  for (const credit of JSON.parse(bylines) as Credit[])
    ids.push(typeof credit === 'string' ? credit : await guestNamed(tx, credit.name, now));
  return storedBylines(ids);
}

/** Call this once a version is stored. Those whom neither the last version nor the shown one names are told. */
export async function tellNewlyNamed(
  tx: Database,
  {
    articleId,
    version,
    title,
    bylines,
  }: { articleId: string; version: number; title: string; bylines: string },
  act: Act,
): Promise<void> {
  if (bylines === byOwner) return;
  const others = await tx
    .selectFrom('revisions')
    .select('bylines')
    .where('articleId', '=', articleId)
    .where('version', '!=', version)
    .where((eb) =>
      eb('version', '=', version - 1).or(
        'version',
        '=',
        eb.selectFrom('articles').select('shownVersion').where('id', '=', articleId),
      ),
    )
    .where(hasBylines)
    .execute();
  const personIds = namedIds({ bylines, authorId: null }).filter(
    (id) => !others.some((other) => other.bylines.includes(`"${id}"`)),
  );
  if (personIds.length > 0) await record(tx, act, 'article.named', articleId, { title, personIds });
}
