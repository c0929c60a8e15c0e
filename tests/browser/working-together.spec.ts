import { expect, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { intercept } from '../support/failing-forms.ts';
import { nudge } from '../support/margin.ts';
import { publisherName } from '../support/newsroom.ts';

const articleBody = '<p>The ferry sails on Monday.</p><p>Fares stay low.</p><p>Crews are ready.</p>';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const body = (page) =>
  page.getByRole('textbox', { name: 'Story text' }).and(page.locator('[contenteditable]'));
const paragraphs = (page) => body(page).locator('p');

/** Selects a word, or with `isAfter` puts the caret behind it, and types. */
async function typeAt(page, word, text, isAfter = true) {
  await body(page).evaluate(
    ({ editor }, [sought, isBehind]) => {
      editor.state.doc.descendants((node, start) => {
        const from = start + (node.text?.indexOf(sought) ?? -1);
        const to = from + sought.length;
        if (from >= start) editor.commands.setTextSelection({ from: isBehind ? to : from, to });
      });
      editor.view.focus();
    },
    [word, isAfter],
  );
  await page.keyboard.insertText(text);
}

async function expectStored(page, client, path, words) {
  const stored = async () => nudge(page).then(async () => ok(await client.get(path)).articleBody);
  await expect.poll(stored, { intervals: [50] }).toContain(words);
}

async function expectShown(page, lines) {
  const shown = () => nudge(page).then(() => paragraphs(page).allTextContents());
  await expect.poll(shown, { intervals: [100] }).toEqual(lines);
}

async function readChanges(page, words) {
  const dialog = page.getByRole('dialog', { name: 'A Colleague’s Changes' });
  await expect(dialog).toContainText(words);
  await button(dialog, 'Back to writing').click();
}

test('two people write one draft across a cut network, and lose no word', async ({ site, open }) => {
  const reporter = await site.staff('reporter', 'Harbour Desk');
  const editor = await site.staff('editor', 'Night Editor');
  const id = 'd'.repeat(20);
  const draft = `/drafts/${id}`;
  ok(await reporter.put(draft, { articleTitle: 'Ferry returns', articleBody, publisherName }));
  const writing = await open(reporter, `/write?draft=${id}`);
  await button(writing, 'Share').click();
  await button(writing, 'Share with the desk').click();
  await expect(button(writing, 'Stop sharing')).toBeVisible();
  await button(writing, 'Make a link').click();
  await expect(writing.getByRole('textbox', { name: 'Preview link' })).toHaveValue(/\/preview\/\S{42}$/);
  await writing.keyboard.press('Escape');

  const editing = await open(editor, '/dashboard/queue');
  await editing.getByText('1 draft is shared with the desk').click();
  await editing.getByRole('link', { name: 'Ferry returns' }).click();
  await expect(editing.getByText('Harbour Desk is here')).toBeAttached();

  // The network goes just as a save arrives, so the writer never hears that it did.
  let saves = 0;
  const restore = await intercept(writing, 'PUT /drafts/:id', async (route) => {
    if (++saves === 1) await route.fetch();
    await route.abort();
  });
  await typeAt(writing, 'ready.', ' Tea');
  await expectStored(writing, reporter, draft, 'Tea');
  await expect(writing.getByText('The server is not answering')).toBeVisible();
  await writing.context().setOffline(true);
  await writing.keyboard.insertText('cups too.');
  await typeAt(writing, 'Monday.', 'Tuesday.', false);
  await typeAt(writing, 'Fares', ' for cars');

  await expect.poll(() => nudge(editing).then(() => body(editing).textContent())).toContain('Tea');
  await button(editing, 'Show changes').click();
  await readChanges(editing, 'Tea');
  await editing.getByLabel('Headline', { exact: true }).fill('Island ferry returns');
  await typeAt(editing, 'Monday.', 'Friday.', false);
  await typeAt(editing, 'low.', ' Bikes go free.');
  await expectStored(editing, editor, draft, 'Bikes');

  await restore();
  await writing.context().setOffline(false);
  const merged = ['The ferry sails on Friday.', 'The ferry sails on Tuesday.'];
  const ending = 'Crews are ready. Teacups too.';
  await expectShown(writing, [...merged, 'Fares for cars stay low. Bikes go free.', ending]);
  await expect(writing.getByLabel('Headline', { exact: true })).toHaveValue('Island ferry returns');
  await expect(writing.getByText('You and a colleague changed the same passage')).toBeVisible();

  // The caret is where it was, and undo takes back only the writer's own words.
  await writing.keyboard.insertText(' alone');
  await expect(paragraphs(writing).nth(2)).toHaveText('Fares for cars alone stay low. Bikes go free.');
  await expect(async () => {
    await writing.keyboard.press('ControlOrMeta+z');
    expect(await paragraphs(writing).nth(2).textContent()).toBe('Fares stay low. Bikes go free.');
  }).toPass({ intervals: [0] });
  await typeAt(writing, 'low.', ' Dogs too.');
  await expectStored(writing, reporter, draft, 'Dogs');
  await button(writing, 'Show changes').click();
  await readChanges(writing, 'they wrote “Friday.”, and you “Tuesday.”');

  // The editor publishes while the writer is cut off again.
  await writing.context().setOffline(true);
  await typeAt(writing, 'Crews', ' and pilots');
  await button(editing, 'Publish').click();
  await readChanges(editing, 'Dogs too.');
  expect(ok(await reporter.get('/myArticles'))).toEqual([]);
  await button(editing, 'Publish').click();
  await expect(editing.getByText('Live', { exact: true })).toBeVisible();
  const [{ _id, authorName }] = ok(await reporter.get('/myArticles'));
  expect(authorName).toBe('Harbour Desk');
  await writing.context().setOffline(false);
  await expect(writing.getByText('Live', { exact: true })).toBeVisible();

  // An Update that meets a newer text merges it, and goes live only once that has been seen.
  const live = async () => ok(await site.visitor().get(`/approvedArticles/${_id}`)).articleDescription;
  await intercept(writing, 'GET /stories/:kind/:id/presence');
  await typeAt(editing, 'Bikes', ' and prams');
  await button(editing, 'Update').click();
  await expect.poll(live).toContain('prams');
  await button(writing, 'Update').click();
  await readChanges(writing, 'and prams');
  expect(await live()).not.toContain('pilots');
  await button(writing, 'Update').click();
  await expect
    .poll(live)
    .toMatch(/Dogs too\. Bikes and prams go free\.\s+Crews and pilots are ready\. Teacups too\.$/);
  await expect.poll(() => nudge(editing).then(() => body(editing).textContent())).toContain('and pilots');
});

test(
  'two people’s footnotes are merged into one list, in the order of their marks',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const id = await site.publish({ articleBody });
    const live = async () => ok(await site.visitor().get(`/approvedArticles/${id}`)).articleDescription;
    const first = await open(site.admin, `/write?article=${id}`);
    const second = await open(await site.staff('editor', 'Night Editor'), `/write?article=${id}`);
    await typeAt(first, 'low.', '');
    await first.keyboard.type('[^]Later');
    await typeAt(second, 'Monday.', '');
    await second.keyboard.type('[^]Earlier');
    await button(first, 'Update').click();
    await expect.poll(live).toContain('Later');
    await button(second, 'Update').click();
    await readChanges(second, 'Footnote: “Later”');
    await button(second, 'Update').click();
    await expect.poll(live).toMatch(/Monday\.\[1\].*low\.\[2\].*\[1\] Earlier\n\[2\] Later$/s);
  },
);
