import { initialsAvatarAddress } from '#contract/picture-address.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { cutNetwork, expect, seePopup, signIn, signInPageShown, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { editorIn } from '../support/editor.ts';
import { password, startNewsroom } from '../support/newsroom.ts';
import { storyWithThread, takeComments } from '../support/threads.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const comment = (page, id) => page.locator(`#comment-${id}`);

async function openStory(site, settings) {
  await takeComments(site, settings);
  return storyWithThread(site);
}

test('a thread reads and turns its pages without script', async ({ site, open }) => {
  const { path, say } = await openStory(site);
  const first = await say(site.admin, 'The first word');
  for (let number = 1; number <= 20; number++) await say(site.admin, `Word ${number}`, null);
  for (let number = 1; number <= 4; number++) await say(site.admin, `Answer ${number}`, first);
  for (const reader of [site.visitor(), await site.member()]) {
    const page = await open(reader, path, { javaScriptEnabled: false });
    await page.getByRole('navigation', { name: 'Comment pages' }).getByRole('link', { name: 'Next' }).click();
    await expect(page.getByText('The first word')).toBeVisible();
    await page.getByRole('link', { name: 'Read all 4 replies' }).click();
    await expect(page.getByText('Answer 4')).toBeVisible();
  }
});

test('a typed comment and reply outlast a lost network and a lost session', async ({ site, open }) => {
  const { path, comments, say } = await openStory(site);
  const question = await say(site.admin, 'What do you remember?');
  const reader = await site.member();
  const page = await open(reader, `${path}#comments`);
  await button(page, 'Reply').click();
  await page.getByLabel('Your reply').fill('The ferry.');
  await page.getByLabel('Your comment').fill('My condolences.');
  await cutNetwork(page);
  await button(page, 'Post comment').click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await page.context().setOffline(false);

  ok(await reader.post('/auth/sign-out'));
  await button(page, 'Post comment').click();
  await signIn(page, reader.email);
  await seePopup(page, /./);
  await expect(page.getByLabel('Your comment')).toHaveValue('My condolences.');
  await expect(page.getByLabel('Your reply')).toHaveValue('The ferry.');
  await button(page, 'Post comment').dblclick();
  await expect(page.getByText('2 comments')).toBeVisible();
  await button(page, 'Post reply').click();
  await expect(page.getByLabel('Your reply')).toBeHidden();
  await expect(page.getByLabel('Your comment')).toHaveValue('');
  expect(ok(await site.admin.get(comments))).toMatchObject([
    { text: 'My condolences.' },
    { _id: question, replies: [{ text: 'The ferry.' }] },
  ]);
});

test('a reader who signs up to reply arrives at that comment', { tag: '@matrix' }, async ({ site, open }) => {
  const { path, say } = await openStory(site, { approval: 'newcomers' });
  const id = await say(site.admin, 'What do you remember?');
  const page = await open(site.visitor(), path);
  await page.getByRole('link', { name: 'Reply' }).click();
  await signInPageShown(page);
  await page.getByRole('main').locator('a[href^="/signUp"]').click();
  await page.getByLabel('Name').fill('Newcomer');
  await page.getByLabel('Email').fill('newcomer@example.com');
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('main').locator('button[type=submit]').click();
  await seePopup(page, /./);
  await expect(page).toHaveURL(`${path}?comment=${id}#comment-${id}`);
  await button(page, 'Reply').click();
  await page.getByLabel('Your reply').fill('The ferry.');
  await button(page, 'Post reply').click();
  await expect(page.getByText('Waiting for a moderator', { exact: true })).toBeVisible();

  const [{ _id }] = ok(await site.admin.get('/moderation'));
  ok(await site.admin.patch(`/moderation/${_id}`, { status: 'approved' }));
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await expect(comment(page, _id)).toContainText(/Newcomer.*The ferry/);
});

test(
  'a reader likes, edits and deletes, and staff pin and close',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const { path, say } = await openStory(site);
    const reader = await site.member();
    const [own, other] = [await say(reader, 'Frist'), await say(site.admin, 'Second')];
    const page = await open(reader, `${path}#comments`);
    await button(comment(page, other), 'Like').click();
    await expect(comment(page, other)).toContainText('1 like');
    await button(comment(page, own), 'Edit').click();
    await expect(page.getByLabel('Edit your comment')).toBeFocused();
    await page.getByLabel('Edit your comment').fill('First');
    await button(comment(page, own), 'Save').click();
    await expect(comment(page, own)).toContainText(/Edited\s*First/);

    const desk = await open(await site.staff('moderator'), `${path}#comments`);
    await button(comment(desk, own), 'Pin').click();
    await expect(desk.locator('[id^=comment-]').first()).toContainText('Pinned');
    await button(desk, 'Comments and ratings').click();
    await desk.getByRole('dialog').getByLabel('Comments').selectOption('closed');
    await expect(desk.getByText('Saved.')).toBeVisible();
    await button(desk, 'Close').click();
    await expect(desk.getByText('Comments on this story are closed.')).toBeVisible();

    await button(comment(page, own), 'Delete').click();
    await button(page, 'Delete the comment').click();
    await expect(comment(page, own)).toBeHidden();
  },
);

test('an admin switches comments on', { tag: '@matrix' }, async ({ site, open }) => {
  const page = await open(site.admin, '/dashboard/commenting');
  await page.getByLabel('Take comments').check();
  await page.getByLabel('Listed words').fill('codswallop\n\nutter rot');
  await button(page, 'Save').click();
  await expect(page.getByText('Updated successfully!')).toBeVisible();
  expect(ok(await site.admin.get('/site/comments'))).toMatchObject({
    isOn: true,
    listedWords: ['codswallop', 'utter rot'],
  });
});

test(
  'comments are switched off for a story before it is published',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await takeComments(site);
    const page = await open(site.admin, '/write', { viewport: { width: 1360, height: 900 } });
    await page
      .getByRole('textbox', { name: /Headline|Title/ })
      .first()
      .fill('A life at sea');
    await (await editorIn(page)).fill('She was the harbour’s pilot for forty years.');
    await page.getByRole('button', { name: /settings/i }).click();
    const panel = page.getByRole('region', { name: 'Story settings' });
    await panel.getByLabel('Comments').selectOption('off');
    await expect(panel.getByText('Saved.')).toBeVisible();
    await button(page, 'Publish').click();
    await expect.poll(async () => ok(await site.admin.get('/approvedArticles'))).toHaveLength(1);
    const [{ _id }] = ok(await site.admin.get('/approvedArticles'));
    expect(ok(await site.admin.get(`/approvedArticles/${_id}/responses`)).hasComments).toBe(false);
  },
);

test('the link that verifies an address leads back to the comments', { tag: '@matrix' }, async ({ open }) => {
  const smtp = await startSmtp();
  const site = await startNewsroom({ env: smtp.env });
  const { path } = await openStory(site);
  const email = 'newcomer@example.com';
  const reader = site.visitor();
  const from = `${path}#comments`;
  ok(
    await reader.post('/auth/sign-up/email', {
      name: 'Newcomer',
      email,
      password,
      image: initialsAvatarAddress('Newcomer'),
      from,
    }),
  );
  const page = await open(reader, from);
  await page.getByLabel('Your comment').fill('My condolences.');
  await button(page, 'Send verification link').click();
  await expect(page.getByText('A link is on its way.')).toBeVisible();
  await site.catchUp();
  const tokens = smtp.lettersTo(email).map(({ text }) => /token=(\S+)$/m.exec(text)[1]);
  const links = tokens.map((token) => reader.get(`/auth/link?purpose=verify&token=${token}`));
  expect((await Promise.all(links)).map(ok)).toMatchObject([{ from }, { from }]);

  await visit(page, `/verifyEmail?token=${tokens[0]}`);
  await button(page, 'Verify Address').click();
  await expect(page).toHaveURL(from);
  await seePopup(page, 'Address Verified');
  await expect(page.getByLabel('Your comment')).toHaveValue('My condolences.');
  await button(page, 'Post comment').click();
  await expect(page.getByText('1 comment', { exact: true })).toBeVisible();
  await page.close();
  await site.stop();
  await smtp.stop();
});
