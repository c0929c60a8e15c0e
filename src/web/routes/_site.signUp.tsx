import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { AccountPage } from '#web/features/accounts/account-page.tsx';
import { requireSignedOut } from '#web/features/accounts/guards.server.ts';
import { ProviderButtons } from '#web/features/accounts/provider-buttons.tsx';
import { rememberedPath, signInPath } from '#web/features/accounts/remembered-path.ts';
import { SignUpForm } from '#web/features/accounts/sign-up-form.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { useSite } from '#web/features/site/use-site.ts';
import type { Route } from './+types/_site.signUp.ts';

export function loader(args: Route.LoaderArgs): null {
  requireSignedOut(args);
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Sign up');
}

export default function SignUp(): ReactNode {
  const [search] = useSearchParams();
  const destination = rememberedPath(search);
  const { takesSubmissions } = useSite();
  return (
    <AccountPage
      title="Create an Account"
      subtitle={
        destination === '/'
          ? `It is free, and lets you ${takesSubmissions ? 'write for the paper' : 'save and review articles'}.`
          : 'It is free, and you will pick up where you were.'
      }
      footer={
        <>
          Already have an account?{' '}
          <Link to={signInPath(destination)} className="link font-semibold">
            Sign in instead
          </Link>
        </>
      }
    >
      <ProviderButtons destination={destination} />
      <SignUpForm destination={destination} />
    </AccountPage>
  );
}
