import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '#contract/messages.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { DeadLink } from '#web/features/people/accounts/dead-link.tsx';
import { readLink } from '#web/features/people/recovery/open-link.server.ts';
import { type AddressLink, VerifyAddressForm } from '#web/features/people/recovery/verify-address-form.tsx';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { rich } from '#web/ui/rich.tsx';
import type { Route } from './+types/_site.verifyEmail.ts';

export async function loader(args: Route.LoaderArgs): Promise<AddressLink | null> {
  const { link, destination } = await readLink(args, 'verify');
  const isSignedIn = args.context.get(pageContext).audience !== 'visitor';
  return (
    link && {
      ...link,
      destination,
      isOwn: isSignedIn && (await readAsSelf(args.context, 'GET /me')).email === link.email,
    }
  );
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Verify your address'));
}

export default function VerifyEmail({ loaderData: link }: Route.ComponentProps): ReactNode {
  if (!link) {
    return (
      <DeadLink
        whenSpent={t(
          'A link works once, for 24 hours. Your profile shows whether your address is verified, and can send another.',
        )}
      >
        <ButtonLink to="/profilePage">{t('Go to your profile')}</ButtonLink>
      </DeadLink>
    );
  }
  const otherWays = rich(
    'You can also <signIn>sign in first</signIn>. If you never opened this account, or forgot its password, <reset>reset the password</reset> to make it yours alone.',
    {
      signIn: (words) => (
        <Link to={signInPath(`/verifyEmail?token=${link.token}`)} className="link font-semibold">
          {words}
        </Link>
      ),
      reset: (words) => (
        <Link to="/forgotPassword" className="link font-semibold">
          {words}
        </Link>
      ),
    },
  );
  return (
    <AccountPage
      title={t('Verify Your Address')}
      subtitle={t('Confirm that {email} is yours.', { email: link.email })}
      footer={!link.isOwn && otherWays}
    >
      <VerifyAddressForm link={link} purpose="verify" />
    </AccountPage>
  );
}
