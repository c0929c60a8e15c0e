import { readFile } from 'node:fs/promises';
import { expect, hydrated, test, visit } from '../support/browser.ts';

const client = new URL('../../dist/web/client', import.meta.url);
// All of a page is in view at once, so it fetches what would otherwise wait for scrolling.
const viewport = { width: 412, height: 16_000 };
const mostRequests = 12;

async function bytesOf(paths, ending) {
  const files = await Promise.all(paths.map((path) => readFile(new URL(`${client}${path}.${ending}`))));
  return Buffer.concat(files).length;
}

test("a visitor's article and front page keep to their script budgets", async ({ demo, open }) => {
  const leads = (await demo.visitor().get('/featuredArticles')).body;
  const page = await open(demo.visitor(), undefined, { viewport });
  const scripts = new Set();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
  });

  for (const [path, budget] of [
    [leads.find(({ isPremium }) => !isPremium).path, 140_000],
    ['/', 170_000],
  ]) {
    scripts.clear();
    await visit(page, path);
    // Both end in a carousel, whose script is the last to be asked for.
    await expect.poll(() => [...scripts].join()).toContain('embla-carousel');
    const [brotli, gzip] = await Promise.all(['br', 'gz'].map((ending) => bytesOf([...scripts], ending)));
    console.log(`${path}: ${scripts.size} scripts, ${brotli} bytes in Brotli, ${gzip} in gzip`);
    expect.soft(brotli, path).toBeLessThanOrEqual(budget);
    expect.soft(scripts.size, path).toBeLessThanOrEqual(mostRequests);
  }
});

test('scripts wait for the lead picture, but not for one that never comes', async ({ demo, open }) => {
  const page = await open(demo.visitor());
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.route('**/pictures/**', () => {});
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('link[rel=modulepreload], script[type=module]')).toHaveCount(0);
  await page.clock.fastForward(2000);
  await page.clock.resume();
  await hydrated(page);
});
