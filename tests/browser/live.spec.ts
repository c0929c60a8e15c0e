import { expect, hydrated, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { liveStory } from '../support/live.ts';

const phone = { viewport: { width: 390, height: 760 }, hasTouch: true };
const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Moves the page's clock on until it has asked for changes once more and shows the result. */
function afterAsking(page, check) {
  return expect(async () => {
    await page.clock.fastForward(12_000);
    await check(expect.configure({ timeout: 400 }));
  }).toPass({ intervals: [0] });
}

test('an open page takes in what happens without moving under its reader', async ({ site, open }) => {
  const { id, path, post } = await liveStory(site);
  const ids = [];
  for (let count = 0; count < 8; count++)
    ids.push(await post(`Report ${count}. ${'Wind and rain. '.repeat(15)}`));
  const page = await open(site.visitor(), undefined, phone);
  await page.clock.install();
  let questions = 0;
  page.on('request', (request) => (questions += request.url().includes('/liveChanges/')));
  await visit(page, `${path}?update=${ids[3]}#update-${ids[3]}`);
  const read = page.locator(`#update-${ids[3]}`);
  await expect(read).toBeInViewport();
  await page.evaluate(() => document.fonts.ready);
  const { y } = await read.boundingBox();

  const [, key] = [await post('New one'), await post('New two')];
  ok(await site.admin.delete(`/updates/${await post('Withdrawn')}`));
  ok(await site.admin.patch(`/updates/${ids[6]}`, { body: 'Shorter.' }));
  ok(await site.admin.delete(`/updates/${ids[5]}`));
  ok(await site.admin.put(`/updates/${key}/pin`, { isPinned: true }));
  const keyEvents = page.getByRole('navigation', { name: 'Key events' });
  await afterAsking(page, (expect) => expect(keyEvents).toContainText('New two'));
  await expect(button(page, '2 new updates')).toBeInViewport();
  await expect(page.getByRole('status').filter({ hasText: '2 new updates' })).toHaveCount(1);
  await expect(page.locator(`#update-${ids[6]}`)).toContainText(/Shorter.*Corrected/);
  await expect(page.locator(`#update-${ids[5]}`)).toHaveText('This update has been removed.');
  expect(Math.abs((await read.boundingBox()).y - y)).toBeLessThan(2);
  await button(page, '2 new updates').click();
  await expect(page.locator(`#update-${key}`)).toBeFocused();
  await expect(page.locator(`#update-${key} + article`)).toContainText('New one');

  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  async function expectRest() {
    const asked = questions;
    await page.clock.fastForward(60_000);
    await page.evaluate(() => fetch('/api/health'));
    expect(questions).toBe(asked);
  }
  await setHidden(true);
  await expectRest();
  ok(await site.admin.put(`/articles/${id}/coverage`, { isRunning: false }));
  await setHidden(false);
  await afterAsking(page, (expect) => expect(page.getByText('The coverage ended on')).toBeVisible());
  await expectRest();
});

test('a free read opens the updates and follows them', async ({ site, open }) => {
  ok(await site.admin.patch('/site/settings', { freeArticles: 1 }));
  const { id, path, post } = await liveStory(site, { access: 'premium' });
  await post('Kittiwake');
  const member = await site.member();
  ok(await member.post(`/approvedArticles/${id}/freeRead`));
  const page = await open(member);
  await page.clock.install();
  await visit(page, path);
  await expect(page.getByText('Kittiwake')).toBeVisible();
  await post('Puffin');
  await afterAsking(page, (expect) => expect(button(page, '1 new update')).toBeVisible());
  ok(await site.admin.patch(`/unpublishArticles/${id}`));
  await afterAsking(page, (expect) =>
    expect(page.locator('#updates')).toHaveText(/^This story is no longer/),
  );
});

test('an editor starts coverage, and posts once through a lost answer and an ended session', async ({
  site,
  open,
}) => {
  const editor = await site.staff('editor');
  const id = await site.publish();
  const stored = async () =>
    ok(await site.admin.get(`/approvedArticles/${id}/updates`)).map(({ text }) => text);
  const page = await open(editor, `/write?article=${id}`, phone);
  await button(page, 'Story settings').click();
  await page.getByLabel('Cover it live').check();
  await button(page, 'Update').click();
  await page.getByRole('link', { name: 'Post an update' }).click();
  const form = page.getByRole('form', { name: 'Post an update' });
  const box = form.locator('[contenteditable=true]');
  const send = button(page, 'Post the update');

  await box.fill('The ferry is back.');
  await page.route('**/updates', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await send.click();
  await expect(form.getByRole('alert')).toContainText('could not be reached');
  await page.reload();
  await hydrated(page);
  await expect(box).toHaveText('The ferry is back.');
  await send.dblclick();
  await expect(box).toHaveText('');
  expect(await stored()).toEqual(['The ferry is back.']);

  await box.fill('Forty boats are in.');
  ok(await editor.post('/auth/sign-out'));
  await send.click();
  await signIn(page, editor.email);
  await expect(box).toHaveText('Forty boats are in.');
  await send.click();
  const update = page.getByRole('article').filter({ hasText: 'boats' });
  await button(update, 'Pin as key event').click();
  await expect(button(update, 'Unpin')).toBeVisible();
  await button(update, 'Correct').click();
  await update.locator('[contenteditable=true]').fill('Fourteen boats are in.');
  await button(update, 'Publish correction').click();
  await expect(update).toContainText(/Key event.*Fourteen.*Corrected \d/);
  await button(page.getByRole('article').last(), 'Remove').click();
  await button(page, 'Yes, remove!').click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await button(page, 'End the coverage').click();
  await button(page.getByRole('alertdialog'), 'End the coverage').click();
  await expect(send).toBeDisabled();
  expect(await stored()).toEqual(['Fourteen boats are in.']);
});
