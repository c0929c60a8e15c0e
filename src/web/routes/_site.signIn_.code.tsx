import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { SignInCodeForm } from '#web/features/people/security/sign-in-code-form.tsx';
import { requireSignedOut } from '#web/shared/session/guards.server.ts';
import { rememberedPath, signInPath } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.signIn_.code.ts';

export function loader(args: Route.LoaderArgs): null {
  requireSignedOut(args);
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Enter your code'));
}

export default function SignInCode(): ReactNode {
  const [search] = useSearchParams();
  const destination = rememberedPath(search);
  return (
    <AccountPage
      title={t('Enter your code')}
      subtitle={t('This account is guarded by an authenticator app.')}
      footer={
        <>
          {t('Lost both the app and your recovery codes? Ask whoever runs this site to clear them.')}{' '}
          <Link to={signInPath(destination)} className="link font-semibold">
            {t('Back to sign in')}
          </Link>
        </>
      }
    >
      <SignInCodeForm destination={destination} />
    </AccountPage>
  );
}
