import { giveSlug } from '#server/features/addresses/slugs.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

type Owners = Tables['slugs']['kind'];

/** The slugs that only redirect, by owner. They are few, and have no index to be found by. */
export async function earlierSlugsOf(db: Database, kind: Owners): Promise<Map<string, string[]>> {
  const rows = await db
    .selectFrom('slugs')
    .innerJoin(`${kind as 'users'} as owner`, 'owner.id', 'slugs.ownerId')
    .select(['slugs.ownerId', 'slugs.slug'])
    .where('slugs.kind', '=', kind)
    .whereRef('slugs.slug', '!=', 'owner.slug')
    .orderBy('slugs.slug')
    .execute();
  const slugs = new Map<string, string[]>();
  for (const { ownerId, slug } of rows) slugs.set(ownerId, [...(slugs.get(ownerId) ?? []), slug]);
  return slugs;
}

/** Gives a stored owner the slugs that it had. Where its own is taken here, it gets a numbered one. */
export async function adoptSlugs(
  tx: Database,
  kind: Owners,
  { id, slug, earlierSlugs }: { id: string; slug: string | null; earlierSlugs: string[] },
): Promise<void> {
  if (slug === null) return;
  const won = await tx
    .insertInto('slugs')
    .values([slug, ...earlierSlugs].map((wanted) => ({ kind, slug: wanted, ownerId: id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('slug')
    .execute();
  if (won.some((row) => row.slug === slug))
    await tx.updateTable(kind).set({ slug }).where('id', '=', id).execute();
  else await giveSlug(tx, kind, { id, slug: null }, slug);
}
