import { expect, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { intercept } from '../support/failing-forms.ts';
import { marginOf, marksIn, nudge, selectWords } from '../support/margin.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const articleBody =
  '<p>The ferry sails on Monday, the council said.</p><p>Fares stay low all winter.</p><p>Crews are ready, the council said.</p>';

test(
  'a comment outlasts every mishap, keeps to its passage, and is answered by a reader',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member('Quay Reader');
    const editor = await site.staff('editor', 'Night Editor');
    const id = await site.submit(author, { articleTitle: 'Ferry returns', articleBody });
    const stored = async () => ok(await author.get(`/stories/article/${id}/marginComments`));
    const page = await open(editor, `/write?article=${id}`);
    const { keyboard } = page;
    const [margin, marks, box] = [marginOf(page), marksIn(page), page.getByLabel('Your comment')];

    await test.step('a reload, an ended session and a lost answer', async () => {
      await selectWords(page, 'the council');
      await button(page, 'Comment').click();
      await expect(box).toBeFocused();
      await keyboard.type('Who at the council?');
      await page.reload();
      await expect(box).toHaveValue('Who at the council?');
      await site.platform.db.deleteFrom('sessions').where('userId', '=', editor.id).execute();
      await button(page, 'Post comment').click();
      await signIn(page, editor.email);
      await expect(box).toHaveValue('Who at the council?');
      const restore = await intercept(page, 'POST /stories/:kind/:id/marginComments', async (route) => {
        await route.fetch();
        await route.abort();
      });
      await button(page, 'Post comment').click();
      await expect(margin.getByRole('alert')).toBeVisible();
      await restore();
      await page.reload();
      await expect(margin.getByRole('article')).toHaveCount(1);
      await button(page, 'Post comment').dblclick();
      await expect(box).toBeHidden();
      expect(await stored()).toHaveLength(1);
      await expect(page.locator('p:has(mark)')).toHaveText('Crews are ready, the council said.');
    });

    await test.step('typing over a passage, moving it and deleting it', async () => {
      await selectWords(page, 'Fares stay low all winter.');
      await keyboard.press('Control+Alt+m');
      await box.fill('How low?');
      await keyboard.press('Control+Enter');
      await expect(margin.getByRole('article')).toHaveCount(2);
      await expect(box).toBeHidden();
      await selectWords(page, 'the council');
      await keyboard.type('the harbour master');
      await expect(marks).toHaveText(['Fares stay low all winter.', 'the harbour master']);
      await selectWords(page, 'Fares stay low all winter.');
      await keyboard.press('Control+x');
      await expect(margin.getByRole('article').first()).toContainText(
        /no longer in the text.*Fares stay low/,
      );
      await selectWords(page, 'said.');
      await keyboard.press('End');
      await keyboard.press('Enter');
      await keyboard.press('Control+v');
      await expect(marks).toHaveText(['the harbour master', 'Fares stay low all winter.']);
      await button(page, 'Approve').click();
      await expect.poll(async () => (await stored())[0].latestAnchor?.quote).toBe('the harbour master');
      expect(ok(await site.admin.get(`/articles/${id}`)).articleBody).not.toMatch(/mark|passage/);
    });

    await test.step('the author answers from the notification, and the editor resolves on a phone', async () => {
      const { path } = ok(await author.get('/notifications')).find(({ kind }) => kind === 'marginComment');
      const theirs = await open(author, path);
      await expect(theirs.getByRole('dialog')).toContainText(/Ferry returns.*Who at the council/);
      await button(theirs, 'Reply').first().click();
      await theirs.getByLabel('Your reply').fill('The harbour master.');
      await button(theirs, 'Send reply').click();
      await expect(theirs.getByLabel('Your reply')).toBeHidden();
      await nudge(page);
      await expect(margin).toContainText('Quay Reader');

      await page.setViewportSize({ width: 390, height: 800 });
      await visit(page, path);
      const sheet = page.getByRole('dialog', { name: 'Margin comments' });
      await expect(marks).toHaveCount(2);
      await button(sheet, 'Resolve').first().click();
      await expect(sheet).toContainText('Resolved by Night Editor');
      await expect(marks).toHaveText(['Fares stay low all winter.']);
      await button(sheet, 'Reopen').click();
      await expect(marks).toHaveText(['the harbour master', 'Fares stay low all winter.']);
    });
  },
);
