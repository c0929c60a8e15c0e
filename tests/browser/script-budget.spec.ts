import { expect, test, visit, wakeIslands } from '../support/browser.ts';
import { brotliBytesOf, budgets } from '../support/script-budget.ts';

// All of a page is in view at once.
const viewport = { width: 412, height: 16_000 };
const mostRequests = 12;

test("a visitor's article and front page keep to their script budgets", async ({ demo, open }) => {
  const leads = (await demo.visitor().get('/featuredArticles')).body;
  for (const path of [leads.find(({ isPremium }) => !isPremium).path, '/']) {
    const page = await open(demo.visitor(), undefined, { viewport });
    const scripts = new Set();
    page.on('request', (request) => {
      if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
    });

    await visit(page, path);
    await page.waitForLoadState('networkidle');
    const opened = await brotliBytesOf(page, scripts);
    await wakeIslands(page);
    const everyIsland = await brotliBytesOf(page, scripts);

    console.log(
      `${path}: ${opened} bytes in Brotli, and ${everyIsland} in ${scripts.size} scripts with every island`,
    );
    expect([...scripts].join()).toContain('carousel-controls');
    expect.soft(opened, path).toBeLessThanOrEqual(budgets.opened);
    expect.soft(everyIsland, path).toBeLessThanOrEqual(budgets.everyIsland);
    expect.soft(scripts.size, path).toBeLessThanOrEqual(mostRequests);
  }
});

test('a lead picture that never comes holds up nothing', async ({ demo, open }) => {
  const page = await open(demo.visitor());
  await page.route('**/pictures/**', () => {});
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByRole('button', { name: 'Next Slide' }).click();
  await expect(page.getByRole('region', { name: 'Top stories' })).toContainText('2 / ');
});
