import { expect, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { activate, tabTo, type } from '../support/keyboard.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });
const offer = (page, name) => page.getByRole('dialog').getByRole('button', { name });
const saved = (page) => expect(page.getByText('Saved. Readers cannot see it.')).toBeVisible();
const note = (id) => ({ kind: 'text', id, title: id, text: 'As it was' });

/** Each public block's title or kind, with its headlines. */
async function publicFront(site) {
  const { blocks } = ok(await site.visitor().get('/front/page'));
  return blocks.map(({ block, stories }) =>
    [block.title || block.kind, ...stories.map((story) => story.articleTitle)].join(': '),
  );
}

async function drafted(site) {
  return ok(await site.admin.get('/front/desk')).blocks.map(({ title, text }) => `${title}: ${text}`);
}

test('an editor arranges, undoes, schedules, publishes and brings back a front by keyboard alone', async ({
  site,
  open,
}) => {
  for (const articleTitle of ['Ferry fares rise', 'Gale warning']) await site.publish({ articleTitle });
  ok(await site.admin.put('/front', { blocks: [{ kind: 'faq' }, { kind: 'insights' }] }));
  const page = await open(await site.staff('editor'), '/dashboard/front');
  const { keyboard } = page;
  const headings = page.frameLocator('iframe').locator('main h2');
  await activate(page.getByRole('link', { name: /^Skip/ }));

  await test.step('a block is added, titled and given a story with a headline of its own', async () => {
    await activate(button(page, 'Add a block'));
    await activate(offer(page, /^Columns/));
    await expect(button(page, 'Columns')).toBeFocused();
    await tabTo(field(page, 'Title'));
    await keyboard.type('On the quay');
    await activate(button(page, 'Choose a story'));
    await keyboard.insertText('ferry');
    await expect(offer(page, /^Gale/)).toBeHidden();
    await activate(offer(page, /^Ferry/), 'ArrowDown');
    await activate(button(page, 'Ferry fares rise'), 'Shift+Tab');
    await type(field(page, 'Headline on this front'), 'Fares up again');
    await expect(page.frameLocator('iframe').locator('main h3')).toHaveText([
      'Fares up again',
      'Gale warning',
    ]);
  });

  await test.step('it is moved, another is hidden, and a removal is undone', async () => {
    await activate(button(page, 'On the quay'), 'Shift+Tab');
    await tabTo(button(page, 'Move “On the quay”'), 'Shift+Tab');
    await keyboard.press('ArrowDown');
    await expect(button(page, 'Move “On the quay”')).toBeFocused();
    await activate(button(page, 'Hide “Reader numbers”'));
    await activate(button(page, 'Questions and answers'), 'Shift+Tab');
    await activate(button(page, 'Remove the block'));
    await expect(headings).toHaveText(['On the quay']);
    await keyboard.press('Control+z');
    await expect(headings).toHaveText(['Got Questions?', 'On the quay']);
    expect(await publicFront(site)).toEqual(['faq', 'insights']);
  });

  await test.step('it is scheduled, taken back and published', async () => {
    await activate(button(page, 'Schedule'), 'Shift+Tab');
    await expect(field(page, 'Date and time')).toBeFocused();
    await keyboard.press('Enter');
    await expect(headings).toHaveText(['Got Questions?', 'Insights']);
    await activate(button(page, 'Unschedule and edit'));
    await saved(page);
    await activate(button(page, 'Publish'), 'Shift+Tab');
    await expect(page.getByText('Published. Readers can see it now.')).toBeVisible();
    expect(await publicFront(site)).toEqual(['faq', 'On the quay: Fares up again: Gale warning']);
  });

  await test.step('the front before it comes back as the draft', async () => {
    await activate(button(page, 'History'), 'Shift+Tab');
    await activate(button(page.getByRole('dialog'), 'Preview').nth(1));
    await expect(headings).toHaveText(['Got Questions?', 'Insights']);
    await activate(button(page, 'Bring back'), 'Shift+Tab');
    await saved(page);
    await expect(button(page, 'On the quay')).toBeHidden();
  });
});

test('two editors change one front, and neither loses work unseen', async ({ site, open }) => {
  ok(await site.admin.put('/front', { blocks: ['Tides', 'Ferries', 'Markets'].map(note) }));
  const day = await open(await site.staff('editor', 'Day Desk'), '/dashboard/front');
  const night = await open(await site.staff('editor', 'Night Desk'), '/dashboard/front');
  const lookAgain = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));
  for (const page of [day, night]) await button(page, 'Tides').click();

  await test.step('changes to different things are merged, and an undo takes back only one’s own', async () => {
    await button(day, 'Move “Markets”').hover();
    await day.mouse.down();
    await button(day, 'Move “Ferries”').hover({ force: true });
    await day.mouse.up();
    await saved(day);
    await field(night, 'Title').fill('High water');
    await expect(night.getByText('Changed the order.')).toBeVisible();
    await expect
      .poll(() => drafted(site))
      .toEqual(['High water: As it was', 'Markets: As it was', 'Ferries: As it was']);
    await lookAgain(day);
    await expect(day.getByText('Renamed “Tides” to “High water”.')).toBeVisible();
    await button(day, 'Undo').click();
    await expect
      .poll(() => drafted(site))
      .toEqual(['High water: As it was', 'Ferries: As it was', 'Markets: As it was']);
  });

  await test.step('what was typed without a line outlives a reload, and a clash shows both versions', async () => {
    await night.route('**/api/front/**', (route) => route.abort());
    await field(night, 'Text').fill('At midnight');
    await expect(night.getByText('Your latest changes are not saved yet')).toBeVisible();
    await field(day, 'Text').fill('At noon');
    await saved(day);
    await night.unrouteAll();
    night.on('dialog', (dialog) => dialog.accept());
    await visit(night, '/dashboard/front');
    await expect(night.getByRole('group', { name: 'Keep mine' })).toContainText('At midnight');
    await expect(night.getByRole('group', { name: 'Keep theirs' })).toContainText('At noon');
    await button(night, 'Keep mine').click();
    await saved(night);
    expect(await drafted(site)).toContain('High water: At midnight');
    const history = ok(await site.admin.get('/front/history'));
    expect(history.find(({ editorName }) => editorName === 'Day Desk').blocks[0].text).toBe('At noon');
    await lookAgain(day);
    await expect(field(day, 'Text')).toHaveValue('At midnight');
    await expect(day.getByText('Night Desk has worked on this front')).toBeVisible();
  });

  await test.step('a save whose answer is lost does not clash with the next one', async () => {
    await day.route('**/api/front/draft*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await field(day, 'Text').fill('At dawn');
    await expect(day.getByText('Your latest changes are not saved yet')).toBeVisible();
    await field(day, 'Text').fill('At dawn and dusk');
    await saved(day);
    expect(await drafted(site)).toContain('High water: At dawn and dusk');
  });
});

test(
  'a story becomes the lead in two clicks, from the front’s editor and from its own',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const ferry = await site.publish({ articleTitle: 'Ferry fares rise' });
    for (const articleTitle of ['Gale warning', 'Bridge reopens']) await site.publish({ articleTitle });
    const lead = async () => ok(await site.visitor().get('/front/page')).blocks[0].stories[0].articleTitle;

    const page = await open(site.admin, '/dashboard/front');
    await button(page, 'Change the lead').click();
    await offer(page, /^Gale/).click();
    await expect(page.frameLocator('iframe').locator('main .headline').first()).toHaveText('Gale warning');
    expect(await lead()).toBe('Gale warning');

    ok(
      await site.admin.put('/front', {
        blocks: [{ kind: 'stories', form: 'lead', fill: { from: 'newest' } }],
      }),
    );
    await visit(page, `/write?article=${ferry}`);
    await button(page, 'Put on the front page').click();
    await page.getByRole('menuitem', { name: 'Make it the lead' }).click();
    await expect(page.getByText('It now leads the front page.')).toBeVisible();
    expect(await lead()).toBe('Ferry fares rise');
  },
);

test(
  'an editor’s work outlives a double click, a discard and an ended session',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const questions = ['Who?', 'When?', 'Why?'].map((question) => ({ question, answer: 'Ask.' }));
    ok(await site.admin.put('/front', { blocks: [{ kind: 'faq', questions }] }));
    const editor = await site.staff('editor');
    const { email } = ok(await editor.get('/me'));
    const page = await open(editor, '/dashboard/front');
    await button(page, 'Questions and answers').click();
    await button(page, 'Remove').first().dblclick();
    await saved(page);
    await expect(field(page, 'Question 1')).toHaveValue('When?');

    await button(page, 'Discard the draft').click();
    await button(page.getByRole('alertdialog'), 'Discard').click();
    await expect(field(page, 'Question 1')).toHaveValue('Who?');
    await expect(page.locator('[data-front-editor] :focus')).toBeVisible();
    await button(page, 'Undo').click();
    await saved(page);

    ok(await editor.post('/auth/sign-out'));
    await field(page, 'Question 1').fill('Where?');
    await expect(page.getByText('Your latest changes are not saved yet')).toBeVisible();
    page.on('dialog', (dialog) => dialog.accept());
    await visit(page, '/signIn?from=/dashboard/front');
    await signIn(page, email);
    await saved(page);
    await button(page, 'Questions and answers').click();
    await expect(field(page, 'Question 1')).toHaveValue('Where?');
  },
);
