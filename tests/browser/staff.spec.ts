import { appCode, switchOnSecondFactor } from '../support/authenticator.ts';
import { expect, test } from '../support/browser.ts';
import { password } from '../support/newsroom.ts';

test(
  'a newcomer joins by a link, sets up the two-step sign-in that is required, and finds their way',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await site.publish({ articleTitle: 'Ferry returns' });
    await switchOnSecondFactor(site, site.admin);
    const desk = await open(site.admin, '/dashboard/staff');
    await desk.getByRole('button', { name: 'Invite somebody' }).click();
    await expect(desk.getByText('This site sends no mail')).toBeVisible();
    await desk.getByRole('radio', { name: /^Editor/ }).check();
    await desk.getByRole('button', { name: 'Make a link' }).click();
    const link = await desk.getByLabel('Link of the invitation').inputValue();
    await desk.keyboard.press('Escape');
    await desk.getByRole('button', { name: 'Require it of staff' }).click();
    await desk.getByRole('button', { name: 'Yes, require it' }).click();
    await expect(desk.getByRole('button', { name: 'Stop requiring it' })).toBeVisible();

    const page = await open(site.visitor(), link);
    const finder = page.getByRole('dialog', { name: 'Jump to' });
    await test.step('signing up accepts, and the role waits for the second factor', async () => {
      await page.getByLabel('Name').fill('Night Desk');
      await page.getByLabel('Email').first().fill('night@example.com');
      await page.getByLabel('Password', { exact: true }).fill(password);
      await page.getByRole('button', { name: 'Sign up' }).click();
      await expect(page.getByText('Until you have set it up')).toBeVisible();
      await page.getByRole('button', { name: 'Set up' }).click();
      await page.getByLabel('Password', { exact: true }).fill(password);
      const offered = page.waitForResponse('**/api/secondFactor');
      await page.getByRole('button', { name: 'Continue' }).click();
      const { key } = await (await offered).json();
      await page.getByRole('dialog').getByRole('textbox').fill(appCode(key, site.clock.now()));
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: /saved/ }).click();
      await page.getByRole('link', { name: 'Open the dashboard' }).click();
      await expect(page.getByText('Nothing waits for you.')).toBeVisible();
    });

    async function jumpTo(words) {
      await page.keyboard.press('ControlOrMeta+k');
      await expect(finder.getByRole('combobox')).toBeFocused();
      await page.keyboard.type(words);
      await page.keyboard.press('Enter');
    }

    await test.step('the shortcut works in the dashboard, in a story’s text and on a reading page', async () => {
      await page.getByRole('link', { name: 'Write', exact: true }).click();
      await page.locator('[contenteditable]').fill('The tide came in.');
      await expect(page.getByText('Saved', { exact: true })).toBeVisible();
      await jumpTo('my work');
      await expect(page.getByRole('region', { name: 'My drafts' })).toContainText('Untitled');
      await jumpTo('duty');
      await expect(page).toHaveURL(/\/authors\//);
      await page.getByRole('button', { name: 'Account menu' }).click();
      await page.getByRole('menuitem', { name: 'Jump to' }).click();
      await expect(finder.getByRole('combobox')).toBeFocused();
      await page.keyboard.press('Escape');
      await jumpTo('returns ferry');
      await expect(page.getByLabel('Headline', { exact: true })).toHaveValue('Ferry returns');
    });
  },
);
