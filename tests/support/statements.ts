import { closeMonth } from '#server/features/billing/statements/close-month.ts';
import { ok } from './client.ts';

/** Closes the open month with a fee for `author`, ahead of its time, so that no session ends. Gives the statement's id. */
export async function shareRevenue(site, author) {
  const { admin } = site;
  ok(await admin.put('/revenueShare', { percent: 50, among: 'publishers' }));
  ok(await admin.put(`/publishers/${site.publisherId}/payee`, { email: author.email }));
  const story = ok(await author.get('/myArticles?limit=100')).find(({ status }) => status === 'approved');
  ok(await admin.post('/storyFees', { article: story._id, to: 'author', amount: 5000 }));
  const { openMonth } = ok(await admin.get('/revenueShare'));
  await closeMonth(site.platform.db, openMonth, {
    actorId: admin.id,
    at: new Date(Date.parse(openMonth) + 40 * 864e5),
  });
  return ok(await author.get('/myStatements'))[0]._id;
}
