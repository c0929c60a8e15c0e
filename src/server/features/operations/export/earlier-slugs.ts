import type { Database, Tables } from '#server/platform/database/tables.ts';

/** The slugs that only redirect, by owner. They are few, and have no index to be found by. */
export async function earlierSlugsOf(
  db: Database,
  kind: Tables['slugs']['kind'],
): Promise<Map<string, string[]>> {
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
