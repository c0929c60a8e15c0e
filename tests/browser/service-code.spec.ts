import { readdir } from 'node:fs/promises';
import { firebaseSettings } from '../stand-ins/firebase.ts';
import { oauthSettings } from '../stand-ins/oauth.ts';
import { startImgbb, startS3 } from '../stand-ins/picture-stores.ts';
import { smtpPassword, startSmtp } from '../stand-ins/smtp.ts';
import { routeStripe } from '../stand-ins/stripe-js.ts';
import { test as base, expect, visit } from '../support/browser.ts';
import { startShop } from '../support/stripe-shop.ts';

/** A site with every service configured. */
const test = base.extend({
  async site({ siteOptions }, use) {
    const standIns = await Promise.all([startSmtp(), startS3(), startImgbb()]);
    const env = Object.assign({}, oauthSettings, firebaseSettings, ...standIns.map(({ env }) => env));
    const shop = await startShop({ ...siteOptions, env });
    await use(shop);
    await shop.stop();
    await Promise.all(standIns.map((standIn) => standIn.stop()));
  },
});

test('no script, page or answer holds a secret, or the server code that reads one', async ({ site }) => {
  const named = Object.entries(site.environment).filter(([name]) => /SECRET|IMGBB_API_KEY/.test(name));
  expect(named).toHaveLength(6);
  const secrets = [...named.map(([, value]) => value), smtpPassword, site.platform.secret];
  // The dashboard names the Stripe settings that are missing. Any other name would be the server's code.
  secrets.push(...named.map(([name]) => name).filter((name) => !name.startsWith('STRIPE_')));
  const assets = (await readdir(new URL('../../dist/web/client/assets', import.meta.url)))
    .filter((name) => /\.(js|css|map)$/.test(name))
    .map((name) => `/assets/${name}`);
  const pages = ['/', '/subscriptions', '/profilePage', '/dashboard/allArticles', '/api/site'];

  const answers = [[site.visitor(), '/signIn'], ...[...assets, ...pages].map((path) => [site.admin, path])];
  for (const [client, path] of answers) {
    const { status, text } = await client.page(path);
    expect([status, ...secrets.filter((secret) => text.includes(secret))], path).toEqual([200]);
  }
});

test(
  "Stripe's code loads only for paying, and Firebase's only for signing in",
  { tag: '@matrix' },
  async ({ site, open }) => {
    const marks = { stripe: 'js.stripe.com', firebase: 'identitytoolkit' };
    const loaded = new Set();
    async function watch(client) {
      const page = await open(client);
      await page.route(`${site.url}/assets/*.js`, async (route) => {
        const { text } = await client.page(new URL(route.request().url()).pathname);
        for (const [name, mark] of Object.entries(marks)) if (text.includes(mark)) loaded.add(name);
        await route.continue();
      });
      return page;
    }
    const article = `/articlesDetails/${await site.publish({ isPremium: true })}`;
    const [visitor, reader] = [await watch(site.visitor()), await watch(await site.member())];

    await visit(visitor, '/');
    for (const path of [article, '/subscriptions']) {
      expect((await visit(reader, path)).status(), path).not.toBe(404);
    }
    expect([...loaded]).toEqual([]);

    await visit(visitor, '/signIn');
    await expect.poll(() => [...loaded]).toEqual(['firebase']);
    await routeStripe(reader, site.stripe);
    await reader.getByRole('button', { name: 'Proceed to Payment' }).click();
    await expect(reader.getByLabel('Card number')).toBeVisible();
    expect([...loaded]).toEqual(['firebase', 'stripe']);
  },
);
