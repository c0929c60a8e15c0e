import { writeArticleText } from '../support/article-text.ts';
import { expect, pictureFile, seePopup, signIn, test, visit } from '../support/browser.ts';
import { declinedCard, goodCard, password, publisherName } from '../support/newsroom.ts';

const headline = 'The swing bridge reopens';
const ending = 'The last bolt went in at dawn.';
const story = `${'Traffic crossed the harbour again this morning. '.repeat(12)}\n${ending}`;
const premiumLink = (page) => page.getByRole('link', { name: 'Premium Articles' });
const offer = (page) => page.getByRole('heading', { name: 'Keep reading with a pass' });

// keyboard.spec.ts goes the same way.
test(
  'an article goes from its writer past the desk to a reader who pays',
  { tag: '@matrix' },
  async ({ site, open }) => {
    test.slow();
    const writer = await open(site.visitor(), '/');

    await test.step('a reader signs up and submits two articles', async () => {
      await signUpAndIn(writer, 'Harbour Desk', 'harbour@example.com');
      await submit(writer, headline, story);
      await submit(writer, 'A rumour about the ferry', 'Somebody said so.');
    });

    await test.step('an admin approves one and marks it premium, and declines the other', async () => {
      const editor = await open(site.visitor(), '/signIn');
      await signIn(editor, site.admin.email);
      await seePopup(editor, 'Welcome Back!');
      await editor.getByRole('link', { name: 'Dashboard' }).click();
      await editor
        .getByRole('navigation', { name: 'Dashboard' })
        .getByRole('link', { name: 'All Articles' })
        .click();

      const card = editor.getByRole('article', { name: headline });
      await card.getByRole('button', { name: 'Approve' }).click();
      await editor.getByRole('button', { name: 'Yes, approve!' }).click();
      await seePopup(editor, 'The article has been approved.');
      await card.getByRole('button', { name: 'Make Premium' }).click();
      await editor.getByRole('button', { name: 'Yes, make premium!' }).click();
      await seePopup(editor, 'The article has been made premium.');

      await editor
        .getByRole('article', { name: 'A rumour' })
        .getByRole('button', { name: 'Decline' })
        .click();
      await editor.getByLabel('Decline Reason').fill('Please find a second source.');
      await editor.getByRole('dialog').getByRole('button', { name: 'Decline' }).click();
      await seePopup(editor, 'Article has been declined successfully.');
    });

    await test.step('the writer reads why', async () => {
      await visit(writer, '/myArticles');
      await expect(writer.getByRole('row', { name: headline })).toContainText('approved');
      await writer
        .getByRole('row', { name: 'A rumour' })
        .getByRole('button', { name: 'View Reason' })
        .click();
      await expect(writer.getByRole('dialog', { name: 'Decline Reason' })).toContainText(
        'Please find a second source.',
      );
    });

    const reader = await open(site.visitor());

    await test.step('another reader meets the paywall', async () => {
      await visit(reader, '/');
      await signUpAndIn(reader, 'Ferry Commuter', 'commuter@example.com');
      await reader.getByRole('link', { name: headline }).first().click();
      await expect(offer(reader)).toBeVisible();
      await expect(reader.locator('main img').first()).toHaveJSProperty('complete', true);
      expect(
        await reader
          .locator('main img[srcset]')
          .first()
          .evaluate((picture) => picture.naturalWidth),
      ).toBeGreaterThan(0);
      expect(await reader.content()).not.toContain(ending);
      await expect(premiumLink(reader)).toBeHidden();
    });

    await test.step('a card is declined, the next one pays, and the article opens', async () => {
      const article = reader.url();
      await reader.getByRole('link', { name: 'Get Started' }).click();
      await reader.getByLabel('Card number').fill(declinedCard);
      await reader.getByRole('button', { name: 'Pay Now' }).click();
      await expect(reader.getByText('Your card was declined.')).toBeVisible();
      await reader.getByLabel('Card number').fill(goodCard);
      await reader.getByRole('button', { name: 'Pay Now' }).click();
      await seePopup(reader, 'Thank you for subscription');
      await expect(reader.getByText(/^pi_test_/)).toBeVisible();

      await premiumLink(reader).click();
      await reader.getByRole('link', { name: headline }).first().click();
      await expect(reader).toHaveURL(article);
      await expect(reader.getByText(ending)).toBeVisible();
    });
  },
);

test('a pass runs out, and the page knows without a reload', async ({ site, open }) => {
  const id = await site.publish({ isPremium: true, articleTitle: headline, articleDescription: story });
  const reader = await open(await site.passHolder('1minute'));
  await reader.clock.install();
  await visit(reader, `/articlesDetails/${id}`);
  await expect(premiumLink(reader)).toBeVisible();
  await expect(reader.getByText(ending)).toBeVisible();

  site.clock.advance(61_000);
  await reader.clock.fastForward(61_000);
  await expect(premiumLink(reader)).toBeHidden();
  await expect(offer(reader)).toBeVisible();
  await expect(reader.getByText(ending)).toBeHidden();

  await visit(reader, '/premiumArticles');
  await expect(reader).toHaveURL('/expiredSubscription');
  await expect(reader.getByRole('link', { name: 'Renew Subscription' })).toBeVisible();
  await expect(reader.getByRole('link', { name: 'My Articles' })).toBeVisible();
});

async function signUpAndIn(page, name, email) {
  await page.getByRole('link', { name: 'Sign up' }).first().click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: /initials/i }).click();
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign up' }).click();
  await seePopup(page, 'Sign up successfully');
  await expect(page).toHaveURL(/\/signIn/);
  await signIn(page, email);
  await seePopup(page, 'Welcome Back!');
}

async function submit(page, title, text) {
  await page.getByRole('link', { name: 'Add Articles' }).first().click();
  await page.getByLabel('Title').fill(title);
  await writeArticleText(page, text);
  await page.getByLabel('Upload Image').setInputFiles(await pictureFile());
  await page.getByLabel('Publisher').selectOption(publisherName);
  await page.getByRole('checkbox', { name: 'News', exact: true }).check();
  await page.getByRole('button', { name: 'Add Article' }).click();
  await seePopup(page, 'Your work has been saved');
  await expect(page.getByRole('row', { name: title })).toContainText('pending');
}
