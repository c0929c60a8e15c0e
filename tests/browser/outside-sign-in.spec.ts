import { firebaseSettings } from '../stand-ins/firebase.ts';
import { oauthSettings } from '../stand-ins/oauth.ts';
import { startSignInHosts } from '../stand-ins/sign-in-hosts.ts';
import { test as base, expect, hydrated, seePopup, signIn, visit } from '../support/browser.ts';
import { password, remotePicture } from '../support/newsroom.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async hosts({}, use) {
    const hosts = await startSignInHosts();
    await use(hosts);
    hosts.stop();
  },
  async arrive({ hosts, site, open }, use) {
    await use(async (path) => {
      const page = await open(site.visitor());
      await hosts.serve(page.context());
      await visit(page, path);
      return page;
    });
  },
});

const email = 'outside@example.com';
const press = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true }).click();
const failure = (page) => page.getByRole('main').getByRole('alert');
const me = async (page) => (await page.request.get('/api/me')).json();

test.describe('with Google and GitHub', () => {
  test.use({ siteOptions: { env: oauthSettings } });

  test('a reader turns one provider down, signs in with the other and is back where they were', async ({
    hosts,
    arrive,
  }) => {
    const page = await arrive('/signUp?from=%2FmyArticles');
    await press(page, 'Continue with Google');
    await expect(failure(page)).toContainText('You did not let Google sign you in');
    await hydrated(page);

    hosts.oauth.person = { id: 7, email, isVerified: true };
    await press(page, 'Continue with GitHub');
    await expect(page).toHaveURL('/myArticles');
    expect(await me(page)).toMatchObject({ email, name: 'desk-7' });
  });
});

test.describe('with Firebase', () => {
  test.use({ siteOptions: { env: firebaseSettings } });

  test(
    'a reader signs up, is told what went wrong, and signs in',
    { tag: '@matrix' },
    async ({ hosts, site, arrive }) => {
      const page = await arrive('/signUp?from=%2FmyArticles');
      await page.getByLabel('Name').fill('Night Desk');
      await page.getByLabel('Email').fill(site.admin.email);
      await page.getByLabel('Photo URL').fill(remotePicture);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await press(page, 'Sign up');
      await seePopup(page, 'An account with this e-mail address already exists.');
      await expect(failure(page)).toHaveText('An account with this e-mail address already exists.');
      expect(hosts.firebase.users.size).toBe(0);

      await page.getByLabel('Email').fill(email);
      await press(page, 'Sign up');
      await seePopup(page, 'Sign up successfully');
      await expect(page).toHaveURL('/myArticles');
      expect(hosts.firebase.mails).toEqual([`VERIFY_EMAIL ${email}`]);

      await page.context().clearCookies();
      await page.reload();
      await hydrated(page);
      await signIn(page, email, 'Wrong-pass1');
      await expect(failure(page)).toHaveText('Email or Password invalid, please try again');
      const [user] = hosts.firebase.users.values();
      for (const [refusal, fault, words] of [
        ['USER_DISABLED', undefined, 'has been disabled'],
        [undefined, 'a server error', 'could not be reached'],
        ['TOO_MANY_ATTEMPTS_TRY_LATER', undefined, 'too many tries'],
        [undefined, 'garbage', 'could not be reached'],
      ]) {
        user.refusal = refusal;
        hosts.fail(fault);
        await signIn(page, email);
        await expect(failure(page)).toContainText(words);
      }
      hosts.fail();
      await press(page, 'Sign in');
      await expect(page).toHaveURL('/myArticles');
      expect(await me(page)).toMatchObject({ email, name: 'Night Desk', photoURL: remotePicture });
    },
  );

  test('a reader signs in through a popup', { tag: '@matrix' }, async ({ hosts, arrive }) => {
    hosts.firebase.person = { email, emailVerified: true, displayName: 'Arts Desk' };
    const page = await arrive('/signIn?from=%2FmyArticles');
    await press(page, 'Continue with Google');
    await expect(page).toHaveURL('/myArticles');
    expect(await me(page)).toMatchObject({ email, name: 'Arts Desk' });
  });

  test(
    "a forgotten password gets Firebase's mail, and a stranger the same answer",
    { tag: '@matrix' },
    async ({ hosts, arrive }) => {
      hosts.firebase.users.set('known', { localId: 'known', email });
      const page = await arrive('/forgotPassword');
      for (const address of [email, 'stranger@example.com']) {
        await page.getByLabel('Email').fill(address);
        await press(page, 'Send Reset Link');
        await expect(page.getByText(`If ${address} has an account`)).toBeVisible();
      }
      expect(hosts.firebase.mails).toEqual([`PASSWORD_RESET ${email}`]);
    },
  );

  test(
    'the first admin signs in while Firebase is down',
    { tag: '@matrix' },
    async ({ hosts, site, arrive }) => {
      hosts.fail('a cut connection');
      const page = await arrive('/signIn');
      await signIn(page, site.admin.email);
      await expect(page).toHaveURL('/');
      expect(await me(page)).toMatchObject({ isAdmin: true });
      expect(hosts.asked).toEqual([]);
    },
  );
});
