import { blockNames } from '#contract/article-markup.ts';
import { loadAxe, violations, wcag } from '../support/audit.ts';
import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { desktop, findOverflow, phone, resize } from '../support/layout.ts';
import { brotliBytesOf, budgets } from '../support/script-budget.ts';

test('the story with every block asks nothing of others, is light and accessible, and fits a phone', async ({
  demo,
  open,
}) => {
  const { path, articleBody } = ok(
    await demo.visitor().get('/approvedArticles/gannet-point-has-keepers-again'),
  );
  for (const name of Object.values(blockNames).flat()) expect(articleBody).toContain(`data-block="${name}"`);

  // All of it is in view at once, so whatever loads lazily does.
  const page = await open(demo.visitor(), undefined, { viewport: { ...desktop, height: 16_000 } });
  const requests = [];
  page.context().on('request', (request) => requests.push(request));
  await visit(page, path);
  await page.waitForLoadState('networkidle');
  const addresses = requests.map((request) => request.url());
  expect(addresses.filter((address) => !address.startsWith(`${demo.url}/`) && /^http/.test(address))).toEqual(
    [],
  );
  const scripts = requests.filter((request) => request.resourceType() === 'script');
  const bytes = await brotliBytesOf(page, new Set(scripts.map((script) => new URL(script.url()).pathname)));
  console.log(`${path}: ${bytes} bytes in Brotli`);
  expect(bytes).toBeLessThanOrEqual(budgets.opened);

  const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  await expect(page.locator(':not(.prose *)[id^="at-"]')).toHaveCount(0);

  await loadAxe(page);
  for (const [viewport, theme] of [
    [desktop, 'light'],
    [phone, 'dark'],
  ]) {
    await resize(page, viewport);
    expect(await findOverflow(page)).toEqual([]);
    expect(await violations(page, 'main article', theme, wcag)).toEqual([]);
    const { x, width } = await page.locator('figure[data-width=full] img').boundingBox();
    expect([x, width]).toEqual([0, viewport.width]);
  }
});
