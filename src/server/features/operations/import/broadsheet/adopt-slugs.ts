import { giveSlug } from '#server/features/base/addresses/slugs.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

type Owners = Tables['slugs']['kind'];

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
