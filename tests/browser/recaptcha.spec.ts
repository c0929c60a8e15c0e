import { firebaseSettings } from '../stand-ins/firebase.ts';
import { startSignInHosts } from '../stand-ins/sign-in-hosts.ts';
import { expect, signIn, test, visit } from '../support/browser.ts';
import { password } from '../support/newsroom.ts';

test.use({ siteOptions: { env: firebaseSettings } });

test(
  'a reader signs in to a Firebase project that enforces reCAPTCHA',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const hosts = await startSignInHosts();
    try {
      const email = 'outside@example.com';
      hosts.firebase.users.set('known', { localId: 'known', email, password, emailVerified: true });
      hosts.firebase.enforcesRecaptcha = true;
      const page = await open(site.visitor());
      await hosts.serve(page.context());
      await visit(page, '/signIn?from=%2FmyArticles');
      await signIn(page, email);
      await expect(page).toHaveURL('/myArticles');
      expect(hosts.asked).toContain('www.google.com/recaptcha/enterprise/anchor');
    } finally {
      hosts.stop();
    }
  },
);
