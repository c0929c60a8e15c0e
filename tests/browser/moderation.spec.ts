import { cutNetwork, expect, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { storyWithThread, takeComments } from '../support/threads.ts';

const queue = '/dashboard/feedback';
const button = (within, name) => within.getByRole('button', { name, exact: true });
const rowsOf = (page) => page.locator('main [data-row]');
const wide = { viewport: { width: 1360, height: 900 } };

test('a newcomer comments, waits, is approved, gets a reply and reports a comment, which a moderator removes', async ({
  site,
  open,
}) => {
  await takeComments(site, { approval: 'newcomers', firstFew: 1 });
  const { path, say } = await storyWithThread(site);
  const [newcomer, regular] = [await site.member('Newcomer'), await site.member('Regular')];
  ok(
    await site.admin.patch(`/moderation/${await say(regular, 'An old hand writes.')}`, {
      status: 'approved',
    }),
  );
  const rude = await say(regular, 'Only a fool would agree.');
  const publicPage = async () => ok(await site.visitor().page(path));

  const page = await open(newcomer, `${path}#comments`);
  await page.getByLabel('Your comment').fill('My condolences to the family.');
  await button(page, 'Post comment').click();
  await expect(page.getByText('Waiting for a moderator', { exact: true })).toBeVisible();
  expect(await publicPage()).not.toContain('My condolences');

  const desk = await open(await site.staff('moderator'), queue, wide);
  await expect(desk.getByRole('link', { name: /Moderation 1 ?waiting/ })).toBeVisible();
  await expect(desk.getByRole('region', { name: 'Thread and record' })).toContainText('Joined');
  await desk.keyboard.press('j');
  await desk.keyboard.press('a');
  await expect(desk.getByText('Nothing is waiting.')).toBeVisible();
  expect(await publicPage()).toContain('My condolences');

  const [{ _id: condolence }] = ok(await site.admin.get('/moderation?status=approved'));
  await say(regular, 'That is kind of you.', condolence);
  await visit(page, '/notifications');
  await page.getByRole('link', { name: /Regular replied to your comment/ }).click();
  await expect(page.getByText('That is kind of you.')).toBeVisible();

  await visit(page, `${path}#comments`);
  await button(page.locator(`#comment-${rude}`), 'Report').click();
  await page.getByLabel('What is wrong with it?').selectOption('abuse');
  await button(page, 'Send report').click();
  await expect(page.getByText('The moderators have your report.')).toBeVisible();

  await visit(desk, queue);
  await expect(rowsOf(desk)).toHaveText([/Only a fool.*1 report: Abusive or hateful/]);
  await desk.keyboard.press('j');
  await desk.keyboard.press('r');
  await expect(desk.getByRole('dialog')).toBeVisible();
  await desk.keyboard.press('1');
  await expect(desk.getByText('Nothing is waiting.')).toBeVisible();
  expect(await publicPage()).not.toContain('Only a fool');
  expect(ok(await regular.get('/notifications'))).toMatchObject([
    { text: 'It attacks or insults somebody.' },
  ]);
});

test(
  'keys clear the queue and undo, and a colleague or a lost network loses nothing',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await takeComments(site, { approval: 'all' });
    const { say } = await storyWithThread(site);
    const ids = [];
    for (const word of ['One', 'Two', 'Three', 'Four', 'Five'])
      ids.push(await say(await site.member(), word));
    const page = await open(await site.staff('moderator'), queue, wide);
    const rows = rowsOf(page);
    const listed = async (status) =>
      ok(await site.admin.get(`/moderation?status=${status}`))
        .map(({ text }) => text)
        .sort();
    const press = async (keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await press('jaaz');
    await expect(rows).toHaveText([/Two/, /Three/, /Four/, /Five/]);
    await expect(rows.first()).toBeFocused();
    expect(await listed('approved')).toEqual(['One']);

    await press('r3');
    await expect(rows.first()).toContainText('Three');
    await expect(rows.first()).toBeFocused();
    await expect(page.getByText(/^Removed: /)).toBeVisible();
    await page.waitForLoadState('networkidle');

    ok(await site.admin.patch(`/moderation/${ids[2]}`, { status: 'hidden' }));
    await button(rows.first(), 'Approve').click();
    await seePopup(page, 'Another moderator has removed this.');
    await expect(rows).toHaveText([/Four/, /Five/]);

    await cutNetwork(page);
    await button(rows.first(), 'Approve').click();
    await seePopup(page, 'could not be reached');
    await expect(rows).toHaveCount(2);
    await page.context().setOffline(false);
    await button(rows.first(), 'Approve').dblclick();
    await expect(page.getByText(/^Approved: .*Four/)).toBeVisible();
    expect(await listed('pending')).toEqual(['Five']);

    await rows.first().focus();
    await press('w');
    await page.getByRole('radio', { name: 'Pause' }).check();
    await page.getByLabel('Reason').fill('Take a week.');
    await button(page, 'Pause').click();
    await expect(page.getByRole('region', { name: 'Thread and record' })).toContainText('Paused until');
    await page.getByRole('link', { name: 'Restricted' }).click();
    await button(page, 'Lift or change').click();
    await button(page, 'Lift the restriction').click();
    await expect(page.getByText('Nobody is restricted.')).toBeVisible();
  },
);

test(
  'a moderator types a reason, removes all of one writer’s, and leaves their own to a colleague',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await takeComments(site, { approval: 'all' });
    const { id, say } = await storyWithThread(site);
    const [moderator, pest] = [await site.staff('moderator'), await site.member()];
    for (const word of ['One', 'Two', 'Three', 'Four']) await say(pest, word);
    ok(await site.admin.put(`/comments/${await say(moderator, 'Mine')}/report`, { reason: 'abuse' }));
    const page = await open(moderator, queue, wide);
    const rows = rowsOf(page);
    await expect(rows.first()).toContainText('a colleague decides');
    await expect(rows.first().getByRole('button')).toHaveCount(0);

    await button(rows.nth(1), 'Remove').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Or in your own words').pressSequentially('Rule 1: jar, zap.');
    await button(dialog, 'Remove').click();
    await expect(dialog).toBeHidden();
    await expect(rows).toHaveCount(4);
    await expect(rows.nth(1)).toBeFocused();
    await button(page, 'Remove all 3 that wait').click();
    await expect(dialog).toContainText('Undo does not bring them back');
    await page.keyboard.press('2');
    await expect(rows).toHaveText([/Mine/]);
    const { comments } = ok(await pest.get(`/approvedArticles/${id}/myComments`));
    expect(comments.map(({ refusalReason }) => refusalReason)).toEqual([
      ...Array(3).fill('It looks like spam or advertising.'),
      'Rule 1: jar, zap.',
    ]);
  },
);
