import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { AccountPage } from '#web/features/accounts/account-page.tsx';
import { requireSignedOut } from '#web/features/accounts/guards.server.ts';
import { ProviderButtons } from '#web/features/accounts/provider-buttons.tsx';
import { rememberedPath, remembering } from '#web/features/accounts/remembered-path.ts';
import { SignInForm } from '#web/features/accounts/sign-in-form.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import type { Route } from './+types/_site.signIn.ts';

export function loader(args: Route.LoaderArgs): null {
  requireSignedOut(args);
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Sign in');
}

export default function SignIn(): ReactNode {
  const [search] = useSearchParams();
  const destination = rememberedPath(search);
  return (
    <AccountPage
      title="Welcome Back"
      subtitle={
        destination === '/' ? 'Sign in to write, review and subscribe.' : 'Sign in to pick up where you were.'
      }
      footer={
        <>
          New here?{' '}
          <Link to={remembering('/signUp', destination)} className="link font-semibold">
            Create an account
          </Link>
        </>
      }
    >
      <ProviderButtons destination={destination} />
      <SignInForm destination={destination} />
    </AccountPage>
  );
}
