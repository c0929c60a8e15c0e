import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

test('an editor translates beside the original, and brings the translation up to date', async ({
  site,
  open,
}) => {
  ok(await site.admin.patch('/site/settings', { otherLanguages: ['es'] }));
  const id = await site.publish({
    articleTitle: 'Ferry fares rise',
    articleDescription: 'By ten cents.',
    isPremium: true,
  });
  const page = await open(site.admin);
  await visit(page, `/write?article=${id}`);
  await page.getByRole('button', { name: 'Story settings' }).click();
  await page.getByRole('link', { name: 'Translate into Spanish' }).click();
  const original = page.getByRole('region', { name: 'Original' });
  await expect(original).toContainText('By ten cents.');
  const headline = page.getByRole('textbox', { name: 'Headline', exact: true });
  await headline.fill('Sube el ferri');
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(headline).toHaveValue('Sube el ferri');
  await expect(original).toContainText('Ferry fares rise');
  await page.getByRole('button', { name: /^Publish( Now)?$/i }).click();
  await expect(page).toHaveURL(/article=/);
  const read = async () => ok(await site.visitor().get('/approvedArticles/sube-el-ferri'));
  expect(await read()).toMatchObject({ language: 'es', translationOf: id, locked: true });

  ok(await site.admin.patch(`/myArticles/${id}`, { publisherName, articleDescription: 'By twenty cents.' }));
  await visit(page, '/dashboard');
  await page
    .getByRole('status')
    .filter({ hasText: '1 translation is out of date' })
    .getByRole('link')
    .click();
  await expect(original.locator('ins')).toHaveText(/twenty/);
  await page.getByRole('button', { name: 'Mark as up to date' }).click();
  await expect(page.getByText('This translation is out of date.')).toBeHidden();
  expect(await read()).toMatchObject({ isOutOfDate: false });
});
