import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { ProviderButtons } from '#web/features/people/sign-in/provider-buttons.tsx';
import { SignInForm } from '#web/features/people/sign-in/sign-in-form.tsx';
import { requireSignedOut } from '#web/shared/session/guards.server.ts';
import { rememberedPath, remembering } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.signIn.ts';

export function loader(args: Route.LoaderArgs): null {
  requireSignedOut(args);
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Sign in'));
}

export default function SignIn(): ReactNode {
  const [search] = useSearchParams();
  const destination = rememberedPath(search);
  return (
    <AccountPage
      title={t('Welcome Back')}
      subtitle={
        destination === '/'
          ? t('Sign in to write, review and subscribe.')
          : t('Sign in to pick up where you were.')
      }
      footer={
        <>
          {t('New here?')}{' '}
          <Link to={remembering('/signUp', destination)} className="link font-semibold">
            {t('Create an account')}
          </Link>
        </>
      }
    >
      <ProviderButtons destination={destination} />
      <SignInForm destination={destination} />
    </AccountPage>
  );
}
