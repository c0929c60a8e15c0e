import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

test.use({ siteOptions: { isDemo: true } });

test(
  'a reader subscribes from the footer, gets what the desk previewed, and leaves',
  { tag: '@matrix' },
  async ({ site, open }) => {
    async function lastLink() {
      await site.catchUp();
      return ok(await site.admin.get('/outbox')).find(({ button }) => button?.path.startsWith('/digest/'))
        .button.path;
    }
    const page = await open(site.admin, '/allArticles');
    await page.getByRole('link', { name: 'Get the digest by e-mail' }).click();
    await expect(page.getByLabel('Email')).toHaveValue(site.admin.email);
    await page.getByRole('button', { name: 'Send Me the Digest' }).click();
    await expect(page.getByText('Check your mail')).toBeVisible();
    await visit(page, await lastLink());
    await page.getByRole('button', { name: 'Confirm' }).click();
    await expect(page.getByText('You are subscribed')).toBeVisible();

    await visit(page, '/dashboard/digest');
    await page.getByLabel('Hour').selectOption('18:00');
    await page.getByRole('button', { name: 'Save Schedule' }).click();
    const daily = page.getByRole('region', { name: 'Daily' });
    await expect(daily).toContainText(/1 subscriber.*18:00/);
    await site.publish({ articleTitle: 'The ferry is back' });
    await daily.getByRole('button', { name: 'Preview' }).click();
    await expect(
      page.frameLocator('iframe').getByRole('heading', { name: 'The ferry is back' }),
    ).toBeVisible();

    site.clock.advance(
      Date.parse(ok(await site.admin.get('/digest')).lists[0].nextAt) - site.clock.now() + 61_000,
    );
    await site.catchUp();
    const { token } = await site.platform.db.selectFrom('subscribers').select('token').executeTakeFirst();
    expect(ok(await site.admin.get('/digest')).editions).toMatchObject([{ sent: 1 }]);
    await visit(page, `/digest/unsubscribe?token=${token}`);
    await page.getByRole('button', { name: 'Get it weekly instead' }).click();
    await expect(page.getByText('gets the weekly digest')).toBeVisible();
    await page.getByRole('button', { name: 'Unsubscribe' }).click();
    await expect(page.getByRole('heading', { name: 'You Are Unsubscribed' })).toBeVisible();
  },
);
