import { textBox } from '../support/article-text.ts';
import { expect, pictureFile, seePopup, signInPageShown, test } from '../support/browser.ts';
import { activate, tabTo, type } from '../support/keyboard.ts';
import { goodCard, password, publisherName } from '../support/newsroom.ts';

const headline = 'The swing bridge reopens';
const ending = 'The last bolt went in at dawn.';

const link = (scope, name) => scope.getByRole('link', { name }).first();
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('an article is written, approved, paid for and read by keyboard alone', async ({ site, open }) => {
  await test.step('a reader signs up and submits an article', async () => {
    const page = await open(site.visitor(), '/');
    await activate(link(page, 'Sign up'));
    await type(page.getByLabel('Name'), 'Harbour Desk');
    await type(page.getByLabel('Email'), 'harbour@example.com');
    await activate(page.getByRole('button', { name: /initials/i }));
    await type(page.getByLabel('Password', { exact: true }), password);
    await page.keyboard.press('Enter');
    await seePopup(page, 'Sign up successfully');
    await signInPageShown(page);
    await type(page.getByLabel('Email'), 'harbour@example.com');
    await type(page.getByLabel('Password', { exact: true }), password);
    await page.keyboard.press('Enter');
    await seePopup(page, 'Welcome Back!');

    await activate(link(page, 'Add Articles'), 'Shift+Tab');
    await type(page.getByLabel('Title'), headline);
    await type(textBox(page), `${'Traffic crossed. '.repeat(9)}${ending}`);
    const choosing = page.waitForEvent('filechooser');
    await activate(page.getByLabel('Upload Image'));
    await (await choosing).setFiles(await pictureFile());
    await tabTo(page.getByLabel('Publisher'));
    await page.keyboard.press('ArrowDown');
    await expect(page.getByLabel('Publisher')).toHaveValue(publisherName);
    await tabTo(page.getByRole('checkbox', { name: 'News', exact: true }));
    await page.keyboard.press('Space');
    await activate(button(page, 'Add Article'));
    await seePopup(page, 'Your work has been saved');
  });

  await test.step('an admin thinks of declining it, then approves it and marks it premium', async () => {
    const page = await open(site.admin, '/');
    await activate(link(page, 'Dashboard'));
    await activate(link(page.getByRole('navigation', { name: 'Dashboard' }), 'All Articles'), 'Shift+Tab');
    const card = page.getByRole('article', { name: headline });
    await activate(button(card, 'Decline'));
    await tabTo(page.getByLabel('Decline Reason'));
    await page.keyboard.press('Escape');
    await expect(button(card, 'Decline')).toBeFocused();

    await activate(button(card, 'Approve'), 'Shift+Tab');
    await activate(button(page, 'Yes, approve!'));
    await seePopup(page, 'The article has been approved.');
    await expect(card.and(page.locator(':focus-within')), 'the editor keeps their place').toBeVisible();
    await activate(button(card, 'Make Premium'));
    await activate(button(page, 'Yes, make premium!'));
    await seePopup(page, 'The article has been made premium.');
    await expect(button(card, 'Remove Premium')).toBeFocused();
  });

  await test.step('another reader skips to the story, buys a pass, reads on and signs out', async () => {
    const page = await open(await site.member(), '/');
    await page.keyboard.press('Tab');
    await expect(link(page, 'Skip to content')).toBeInViewport();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await activate(link(page, headline));
    await expect(page.getByRole('heading', { name: 'Keep reading with a pass' })).toBeVisible();
    await activate(link(page, 'Get Started'));
    await type(page.getByLabel('Card number'), goodCard);
    await activate(button(page, 'Pay Now'));
    await seePopup(page, 'Thank you for subscription');
    await activate(link(page, 'Premium Articles'), 'Shift+Tab');
    await expect(page).toHaveURL('/premiumArticles');
    await activate(link(page, headline));
    await expect(page.getByText(ending)).toBeVisible();

    await activate(button(page, 'Account menu'), 'Shift+Tab');
    await expect(page.getByRole('menuitem', { name: 'Profile' })).toBeFocused();
    await page.keyboard.press('End');
    await expect(page.getByRole('menuitem', { name: 'Logout' })).toBeFocused();
    await page.keyboard.press('Enter');
    await activate(button(page, 'Yes, Logout'));
    await seePopup(page, 'Logged out!');
    await expect(link(page, 'Sign in')).toBeVisible();
  });
});

test(
  'Tab shows each stop of the front page, in carousels too, and reaches the footer',
  { tag: '@matrix' },
  async ({ demo, open }) => {
    const page = await open(demo.visitor(), '/');
    await tabTo(page.getByRole('contentinfo').getByRole('link').first());
  },
);

test(
  'turning a page takes the focus to the top of the new one',
  { tag: '@matrix' },
  async ({ demo, open }) => {
    const page = await open(demo.as('admin'), '/dashboard/allArticles');
    await link(page, 'Next').press('Enter');
    await expect(page).toHaveURL(/page=2/);
    await expect(page.getByRole('main')).toBeFocused();
  },
);
