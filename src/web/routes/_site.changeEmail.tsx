import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OwnEmail } from '#contract/calls/email-change.ts';
import type { SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { ChangeEmailForm } from '#web/features/people/email-change/change-email-form.tsx';
import { WaitingChange } from '#web/features/people/email-change/waiting-change.tsx';
import { SignInAgain } from '#web/features/people/security/sign-in-again.tsx';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.changeEmail.ts';

export async function loader(args: Route.LoaderArgs): Promise<OwnEmail & { factor: SecondFactor }> {
  requireSignedIn(args);
  const own = await readAsSelf(args.context, 'GET /me/email');
  return { ...own, factor: await readAsSelf(args.context, 'GET /secondFactor') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Change your address'));
}

export default function ChangeEmail({ loaderData }: Route.ComponentProps): ReactNode {
  const { email, pendingEmail, needsSignIn, ...form } = loaderData;
  return (
    <AccountPage
      title={t('Change Your Address')}
      subtitle={t('Your account uses {email}. A change signs your other devices out.', { email })}
      footer={
        <Link to="/profilePage" className="link font-semibold">
          {t('Back to your profile')}
        </Link>
      }
    >
      {pendingEmail && <WaitingChange email={pendingEmail} />}
      {needsSignIn ? <SignInAgain /> : <ChangeEmailForm {...form} />}
    </AccountPage>
  );
}
