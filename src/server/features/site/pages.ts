import type { Site, SitePage } from '#contract/calls/site.ts';
import { footerSlots } from '#contract/footer.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';

export async function footerLinks(db: Database): Promise<Site['footerPages']> {
  const written = await db.selectFrom('pages').select(['slug', 'title']).where('text', '!=', '').execute();
  return footerSlots.flatMap((slot) =>
    written.filter(({ slug }) => slug === slot.slug).map((page) => ({ ...slot, ...page })),
  );
}

export async function listPages(db: Database): Promise<SitePage[]> {
  const written = await db.selectFrom('pages').selectAll().execute();
  return footerSlots.map((slot) => ({
    ...slot,
    text: '',
    ...written.find(({ slug }) => slug === slot.slug),
  }));
}

export async function readSitePage(db: Database, slug: string): Promise<SitePage> {
  const page = await db.selectFrom('pages').selectAll().where('slug', '=', slug).executeTakeFirst();
  if (!page?.text) throw notFound('page');
  return { ...page, column: footerSlots.find((slot) => slot.slug === slug)?.column ?? null };
}

export async function writePage(db: Database, page: Omit<SitePage, 'column'>, act: Act): Promise<void> {
  if (!footerSlots.some(({ slug }) => slug === page.slug)) throw notFound('page');
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto('pages')
      .values(page)
      .onConflict((conflict) => conflict.column('slug').doUpdateSet(page))
      .execute();
    await audit(tx, act, 'page.changed', page.slug, page.title);
  });
}
