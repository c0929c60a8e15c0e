import { test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
test('look', async ({ demo, open }) => {
  test.setTimeout(50000);
  const [hake] = ok(await demo.visitor().get('/approvedArticles?search=hake'));
  const { bylines } = hake;
  const { insertedId } = ok(
    await demo.as('writer').post('/articles', {
      articleTitle: 'A letter from the island',
      articleDescription: 'Words about it.',
      articleImage: hake.articleImage,
      publisherName: hake.publisherName,
      bylines: [bylines[0], { name: 'Island Warden' }],
    }),
  );
  for (const [n, o] of [
    ['w', { viewport: { width: 1360, height: 800 } }],
    ['p', { viewport: { width: 390, height: 800 }, colorScheme: 'dark' }],
  ]) {
    const page = await open(demo.as('admin'), hake.path, o);
    let i = 0;
    const shot = (p = page) => p.screenshot({ path: `/tmp/byl-shots/${n}${i++}.png` });
    await shot();
    await visit(page, '/guests/island-warden');
    await shot();
    await visit(page, `/write?article=${hake._id}`);
    await page.getByRole('button', { name: 'Change the byline' }).click();
    await page.keyboard.type('s');
    await page.getByRole('option', { name: /as a guest/ }).waitFor();
    await shot();
    await visit(page, '/dashboard/guests');
    await shot();
    await page
      .getByRole('button', { name: /^Edit / })
      .first()
      .click();
    await shot();
    await visit(page, `/dashboard/queue?article=${insertedId}`);
    await page.getByText('The byline names').waitFor();
    await shot();
    const w = await open(demo.as('writer'), '/myArticles/bylines', o);
    await shot(w);
    await visit(w, '/myData');
    await w.getByRole('button', { name: 'Delete my account' }).click();
    await shot(w);
  }
});
