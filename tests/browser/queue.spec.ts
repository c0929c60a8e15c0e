import { expect, hydrated, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

const queue = '/dashboard/queue';
const hour = 3_600_000;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('an editor clears the queue by keyboard, oldest first, and keeps their place', async ({
  site,
  open,
}) => {
  ok(await site.admin.patch('/site/settings', { timeZone: 'America/New_York' }));
  const author = await site.member('Harbour Desk');
  const ids = {};
  for (const articleTitle of ['Anchor', 'Buoy', 'Crane', 'Dock', 'Ferry']) {
    ids[articleTitle] = await site.submit(author, { articleTitle });
    site.clock.advance(1000);
  }
  site.clock.advance(3 * hour);
  const page = await open(site.admin, queue);
  const row = (name) => page.getByRole('article', { name });
  const dialog = page.getByRole('dialog');
  const stored = async (title) => ok(await site.admin.get(`/articles/${ids[title]}`));
  await expect(page.getByRole('article')).toHaveText([
    /Anchor.*Harbour Desk.*New.*3 hours/,
    /Buoy/,
    /Crane/,
    /Dock/,
    /Ferry/,
  ]);

  await test.step('reading has an address, and approval moves on to the next article', async () => {
    await press(page, 'j', 'j', 'r');
    await expect(dialog).toContainText('Boats were back by noon.');
    await expect(page).toHaveURL(`${queue}?article=${ids.Buoy}`);
    await press(page, 'a');
    await expect(button(page, 'Yes, approve!')).toBeFocused();
    await press(page, 'Enter');
    await expect(row('Crane')).toBeFocused();
    await expect(page).toHaveURL(queue);
    await expect(page.getByRole('link', { name: 'Queue 4 waiting' })).toBeVisible();
    expect((await stored('Buoy')).status).toBe('approved');
  });

  await test.step('a request for changes outlasts Escape', async () => {
    await press(page, 'c');
    await page.getByLabel('What should change?').pressSequentially('Add a source.');
    await page.keyboard.press('Escape');
    await expect(row('Crane')).toBeFocused();
    await press(page, 'c');
    await expect(page.getByLabel('What should change?')).toHaveValue('Add a source.');
    await press(page, 'Control+Enter');
    await expect(row('Dock')).toBeFocused();
    expect(await stored('Crane')).toMatchObject({ status: 'changesRequested', noteCount: 1 });
  });

  await test.step('a set time is in the site’s zone, also when its clocks change', async () => {
    await press(page, 's');
    await expect(dialog).toContainText('America/New York');
    const time = page.getByLabel('Date and time');
    for (const [refused, why] of [
      ['2020-01-01T09:00', 'That time has passed.'],
      ['2060-03-14T02:30', 'skip that time'],
    ]) {
      await time.fill(refused);
      await button(dialog, 'Schedule').click();
      await expect(dialog).toContainText(why);
    }
    await time.fill('2060-11-07T01:30');
    await page.getByLabel('Use the second one, Nov 7, 2060, 01:30 EST').check();
    await button(dialog, 'Schedule').click();
    await expect(row('Ferry')).toBeFocused();
    expect((await stored('Dock')).publishAt).toBe('2060-11-07T06:30:00.000Z');
  });

  await test.step('a bulk approval reports each article, and leaves one that changed meanwhile', async () => {
    await press(page, 'x', 'k', 'x');
    ok(await author.patch(`/myArticles/${ids.Ferry}`, { articleTitle: 'Ferry, revised', publisherName }));
    await press(page, 'Shift+A');
    await button(page, 'Yes, approve!').click();
    await expect(
      page.getByRole('status').filter({ hasText: '1 of 2 articles approved' }).getByRole('listitem'),
    ).toHaveText([/Ferry: not approved.*changed since you read it/, 'Anchor: approved.']);
    await expect(row('Ferry, revised')).toBeFocused();
    await press(page, 'x', 'Shift+D');
    await page.getByLabel('Decline Reason').fill('Already covered.');
    await press(page, 'Control+Enter');
    await expect(page.getByText('The queue is clear.')).toBeVisible();
    expect((await stored('Ferry')).declineReason).toBe('Already covered.');
  });

  await test.step('a scheduled article can be published early', async () => {
    await page.getByRole('link', { name: 'Scheduled' }).click();
    await expect(row('Dock')).toContainText('Nov 7, 2060, 01:30 EST');
    await press(page, 'j', 'a');
    await button(page, 'Yes, publish!').click();
    await expect(page.getByText('Nothing is scheduled.')).toBeVisible();
    expect((await stored('Dock')).status).toBe('approved');
  });
});

test(
  'the queue is filtered in its address, and a link opens an edit with its difference',
  { tag: '@matrix' },
  async ({ site, open }) => {
    ok(await site.admin.post('/publishers', { publisherName: 'Sport', publisherImage: '/api/avatars/S' }));
    const author = await site.member();
    await site.submit(author, { articleTitle: 'Regatta' });
    const body = (words, link) =>
      `<p>The tide turned.</p><p>${words} <a href="https://example.com/${link}">boats</a> sailed.</p>`;
    const id = await site.publish({ author, articleTitle: 'Tides', articleBody: body('Nine', 'fleet') });
    const articleBody = body('Ten', 'shop').replace('tide', '<em>tide</em>');
    ok(await author.patch(`/myArticles/${id}`, { articleBody, publisherName: 'Sport', articleTags: [] }));
    const page = await open(site.admin, `${queue}?kind=new`);
    const rows = page.getByRole('article');
    const dialog = page.getByRole('dialog');

    await test.step('filters', async () => {
      await expect(rows).toHaveText([/Regatta/]);
      await page.getByLabel('Publisher').selectOption('Sport');
      await page.getByRole('link', { name: 'Clear the filters' }).click();
      await expect(rows).toHaveCount(2);
      await page.getByLabel('Tag').selectOption('news');
      await expect(page).toHaveURL(`${queue}?tag=news`);
      await expect(rows).toHaveText([/Regatta/]);
    });

    await test.step('the difference names words, links, formatting, publisher and tags', async () => {
      await page.goto(`${queue}?article=${id}`);
      await hydrated(page);
      await expect(dialog.getByRole('deletion')).toHaveText([
        publisherName,
        /news/i,
        /example.com\/fleet/,
        'Nine',
      ]);
      await expect(dialog.getByRole('insertion')).toHaveText([
        'Sport',
        /example.com\/shop/,
        'italic: “tide”',
        'Ten',
      ]);
    });

    await test.step('the slower of two editors is told', async () => {
      ok(await site.admin.patch(`/declineArticles/${id}`, { declineReason: 'No adverts.' }));
      await button(dialog, 'Approve').click();
      await button(page, 'Yes, approve!').click();
      await seePopup(page, /Nothing was done.*declined/);
      await expect(rows).toHaveText([/Regatta/]);
    });

    await test.step('a correction is removed, and the article is unpublished and republished', async () => {
      const published = () => site.visitor().get(`/approvedArticles/${id}`);
      ok(await site.admin.post(`/articles/${id}/corrections`, { text: 'It was nine.' }));
      await visit(page, `${queue}?article=${id}`);
      await button(dialog, 'Remove correction').click();
      await button(page, 'Yes, remove!').click();
      await expect(page.getByText('It was nine.')).toHaveCount(0);
      await button(dialog, 'Unpublish').click();
      await button(page, 'Yes, unpublish!').click();
      await expect(page.getByText('The article has been unpublished.')).toBeVisible();
      expect((await published()).status).toBe(404);
      await visit(page, '/dashboard/allArticles?status=unpublished');
      await button(rows, 'Republish').click();
      await button(page, 'Yes, publish!').click();
      await seePopup(page, 'The article has been published.');
      expect(ok(await published())).toMatchObject({ articleBody: body('Nine', 'fleet'), corrections: [] });
    });
  },
);

test(
  'an author restores what they deleted, but not what an editor did',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member();
    ok(await author.delete(`/myArticles/${await site.submit(author, { articleTitle: 'Second thoughts' })}`));
    ok(await site.admin.delete(`/articles/${await site.submit(author, { articleTitle: 'An advert' })}`));
    const page = await open(author, '/myArticles');
    await page.getByRole('link', { name: 'Deleted articles' }).click();
    await expect(page.getByRole('row', { name: 'An advert' })).toContainText('Deleted by an editor');
    await button(page, 'Restore').click();
    await expect(page.getByText('The article is back in My Articles.')).toBeVisible();
    await page.getByRole('link', { name: 'Back to My Articles' }).click();
    await expect(page.getByRole('row', { name: 'Second thoughts' })).toContainText('pending');
  },
);
