import { startSmtp } from '../stand-ins/smtp.ts';
import { test as base, expect, hydrated, seePopup, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { editorIn } from '../support/editor.ts';
import { password, startNewsroom } from '../support/newsroom.ts';

const reader = 'reader@example.com';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const smtp = await startSmtp();
    const site = await startNewsroom({ env: smtp.env });
    ok(await site.visitor().post('/digest/requests', { email: reader, frequency: 'weekly' }));
    await site.catchUp();
    const [, token] = /token=(\S+)$/m.exec(smtp.lettersTo(reader)[0].text);
    ok(await site.visitor().post('/digest/confirm', { token }));
    ok(await site.admin.put('/digest/schedule', { isOn: false, hour: 7, weekday: 'Monday' }));
    smtp.letters.length = 0;
    await use(Object.assign(site, { smtp }));
    await site.stop();
    await smtp.stop();
  },
});

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function draftOf(site) {
  const body = '<p>First.</p><p>Second.</p>';
  const id = ok(await site.admin.post('/editions', { subject: 'Morning', body })).insertedId;
  return {
    id,
    path: `/write/edition/${id}`,
    stored: async () => ok(await site.admin.get(`/editions/${id}`)),
  };
}

async function typeAfter(page, words, typed) {
  await (await editorIn(page)).getByText(words).click();
  await page.keyboard.press('End');
  await page.keyboard.type(typed);
}

function forgiveFailedCalls(page) {
  page.faults.splice(0, Infinity, ...page.faults.filter((fault) => !/Failed to load resource/.test(fault)));
}

test('an editor writes, previews, schedules and sends an edition, and a reader follows it', async ({
  site,
  open,
}) => {
  await site.publish({ articleTitle: 'The ferry is back' });
  await site.publish({ articleTitle: 'A new sea wall' });
  const page = await open(site.admin, '/dashboard/editions');
  await button(page, 'New edition').click();
  await button(page, 'Start writing').click();
  await page.getByLabel('Subject', { exact: true }).fill('Thursday: <boats> & walls');
  await page.getByLabel('Preview line').fill('And a word on the weather');
  await (await editorIn(page)).click();
  await page.keyboard.type('Good morning.\n/paywall\nOnly for payers.');

  const letter = page.frameLocator('iframe').locator('body');
  await expect(letter).toContainText(/Good morning\.\s*The rest of this letter is for paying readers/);
  await page.getByLabel('Paying reader', { exact: true }).check();
  await expect(letter).toContainText(/Only for payers\..*sea wall.*ferry/s);
  await page.getByLabel('Dark', { exact: true }).check();
  await expect(letter).toHaveCSS('background-color', 'rgb(22, 21, 19)');

  await button(page, 'Move “A new sea wall”').press('ArrowDown');
  await button(page, 'Remove “A new sea wall”').click();
  await page.keyboard.press('Control+z');
  await expect(letter).toContainText(/ferry is back.*Duty Editor.*sea wall.*Duty Editor/s);

  await button(page, 'Schedule').click();
  const time = page.getByLabel('Date and time');
  const chosen = (await time.inputValue()).replace(/\d\d$/, '17');
  await time.fill(chosen);
  await button(page.getByRole('dialog'), 'Schedule').click();
  await button(page, 'Unschedule and edit').click();
  await button(page, 'Schedule').click();
  await expect(time).toHaveValue(chosen);
  await expect(page.getByRole('dialog')).toContainText('goes to 1 reader of The weekly digest');
  await button(page.getByRole('dialog'), 'Schedule').click();
  await expect(page.getByText('Scheduled', { exact: true })).toBeVisible();
  await site.catchUp();
  expect(site.smtp.letters).toEqual([]);
  site.clock.advance(25 * 3_600_000);
  await site.catchUp();

  expect(site.smtp.letters).toHaveLength(1);
  const [{ subject, html, text, headers, bytes, to }] = site.smtp.letters;
  expect([subject, to[0].address]).toEqual(['Thursday: <boats> & walls', reader]);
  expect(Object.fromEntries(headers.map(({ key, value }) => [key, value]))).toMatchObject({
    'list-unsubscribe': expect.stringContaining('/unsubscribe?token='),
    'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
  });
  expect(text).toMatch(/Good morning\..*ferry.*sea wall/s);
  expect(html).toContain('And a word on the weather');
  expect(html + text).not.toContain('Only for payers');
  expect(bytes).toBeLessThan(100_000);

  const mailbox = await open(site.visitor());
  await mailbox.setContent(html);
  const counted = mailbox.waitForResponse(/\/visit$/);
  await mailbox.getByRole('heading', { name: 'The ferry is back' }).getByRole('link').click();
  await counted;
  await page.reload();
  await expect(page.locator('dl')).toContainText(/Sent1.*Visits1.*Sales0/);
});

test('typing outlives a lost network and a reload, and a double click sends once', async ({ site, open }) => {
  const { id, path, stored } = await draftOf(site);
  const page = await open(site.admin, path);
  // The server takes the save, and its answer is lost.
  await page.route(`**/api/editions/${id}`, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await typeAfter(page, 'First.', ' Taken.');
  await expect(page.getByText('Kept in this browser')).toBeVisible();
  await typeAfter(page, 'Taken.', ' Later.');
  await page.unrouteAll({ behavior: 'wait' });
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect.poll(async () => (await stored()).body).toBe('<p>First. Taken. Later.</p><p>Second.</p>');

  await button(page, 'Send').click();
  await button(page, 'Send now').dblclick();
  await expect(page.locator('dl')).toBeVisible();
  await site.catchUp();
  expect(site.smtp.letters).toHaveLength(1);
  forgiveFailedCalls(page);
});

test('two editors lose no word, even when one of them sends it', async ({ site, open }) => {
  const { id, path, stored } = await draftOf(site);
  const page = await open(await site.staff('editor'), path);
  await editorIn(page);
  ok(await site.admin.put(`/editions/${id}`, { body: '<p>First.</p><p>Second. Theirs.</p>' }));
  await typeAfter(page, 'First.', ' Mine.');
  await expect.poll(async () => (await stored()).body).toBe('<p>First. Mine.</p><p>Second. Theirs.</p>');
  await expect(await editorIn(page)).toContainText('Theirs.');

  await page.context().setOffline(true);
  await typeAfter(page, 'Mine.', ' Too late.');
  ok(await site.admin.post(`/editions/${id}/send`));
  await page.context().setOffline(false);
  await button(page, 'Keep this text as a new draft').click();
  await expect(await editorIn(page)).toContainText('Too late.');
  expect(page.url()).not.toContain(id);
  forgiveFailedCalls(page);
});

test('typing outlives the session', async ({ site, open }) => {
  const { path, stored } = await draftOf(site);
  const page = await open(site.admin, path);
  await editorIn(page);
  ok(await site.admin.post('/auth/sign-out'));
  await typeAfter(page, 'First.', ' Still here.');
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await hydrated(page);
  await page.getByLabel('Email').fill(site.admin.email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await expect(await editorIn(page)).toContainText('Still here.');
  ok(await site.admin.post('/auth/sign-in/email', { email: site.admin.email, password }));
  await expect.poll(async () => (await stored()).body).toContain('Still here.');
  forgiveFailedCalls(page);
});

test(
  'an editor picks several stories, and is told of an empty audience and of a late change',
  { tag: '@matrix' },
  async ({ site, open }) => {
    for (const articleTitle of ['Ferry', 'Gale']) await site.publish({ articleTitle });
    const { id, path, stored } = await draftOf(site);
    const page = await open(site.admin, path);
    const dialog = page.getByRole('dialog');
    await button(page, 'Choose stories').click();
    for (const name of [/^Ferry/, /^Gale/]) await dialog.getByRole('button', { name }).click();
    await button(page, 'Done').click();
    await page.getByLabel('Send to').selectOption('paying');
    await button(page, 'Schedule').click();
    await expect(dialog).toContainText(/Its free readers do not get it.*Nobody would get it/);
    expect((await stored()).articleIds).toHaveLength(2);

    ok(await site.admin.put(`/editions/${id}`, { subject: 'Evening' }));
    await button(dialog, 'Schedule').click();
    await seePopup(page, 'A colleague has just changed this edition');
    await expect(page.getByLabel('Subject', { exact: true })).toHaveValue('Evening');
    expect((await stored()).status).toBe('draft');
  },
);

test(
  'unscheduling asks first if the edition has begun to go out',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const { id, path, stored } = await draftOf(site);
    const sendAt = new Date(site.clock.now().getTime() + 3_600_000).toISOString();
    ok(await site.admin.post(`/editions/${id}/send`, { sendAt }));
    const page = await open(site.admin, path);
    // A hidden page does not follow the edition.
    await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    site.smtp.beforeAnswer = () => released;
    ok(await site.admin.post(`/editions/${id}/send`));
    await button(page, 'Unschedule and edit').click();
    await seePopup(page, 'Stop sending?');
    expect((await stored()).status).toBe('sending');
    release();
  },
);

test('a story is mailed as it is published', { tag: '@matrix' }, async ({ site, open }) => {
  const page = await open(site.admin);
  await visit(page, '/write');
  await page.getByLabel('Headline', { exact: true }).fill('Storm warning');
  await (await editorIn(page)).click();
  await page.keyboard.type('Stay indoors.');
  await button(page, 'Story settings').click();
  await page
    .locator('.chip')
    .filter({ hasText: /^News$/ })
    .click();
  const saved = page.waitForResponse(
    (response) => /storyMailings/.test(response.url()) && response.request().method() === 'PUT',
  );
  await page.getByLabel('Mail it as it is published').check();
  await saved;
  await button(page, 'Publish').click();
  await expect(page.getByText('See how its mailing went')).toBeVisible();
  await site.catchUp();
  expect(site.smtp.lettersTo(reader)).toMatchObject([
    { subject: 'Storm warning', text: expect.stringContaining('Stay indoors.') },
  ]);
});
