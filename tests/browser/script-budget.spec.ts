import { expect, test } from '../support/browser.ts';
import { expectScriptsInBudget } from '../support/script-budget.ts';

test("a visitor's article and front page keep to their script budgets", async ({ demo, open }) => {
  const leads = (await demo.visitor().get('/featuredArticles')).body;
  for (const path of [leads.find(({ isPremium }) => !isPremium).path, '/']) {
    const scripts = await expectScriptsInBudget(await open(demo.visitor()), path);
    expect(scripts.join()).toContain('carousel-controls');
  }
});

test('a lead picture that never comes holds up nothing', async ({ demo, open }) => {
  const page = await open(demo.visitor());
  await page.route('**/pictures/**', () => {});
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByRole('button', { name: 'Next Slide' }).click();
  await expect(page.getByRole('region', { name: 'Top stories' })).toContainText('2 / ');
});
