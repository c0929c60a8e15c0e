import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OwnEmail } from '#contract/calls/email-change.ts';
import type { SecondFactor } from '#contract/calls/security.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AccountPage } from '#web/features/accounts/account-page.tsx';
import { requireSignedIn } from '#web/features/accounts/guards.server.ts';
import { ChangeEmailForm } from '#web/features/email-change/change-email-form.tsx';
import { WaitingChange } from '#web/features/email-change/waiting-change.tsx';
import { SignInAgain } from '#web/features/security/sign-in-again.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import type { Route } from './+types/_site.changeEmail.ts';

export async function loader(args: Route.LoaderArgs): Promise<OwnEmail & { factor: SecondFactor }> {
  requireSignedIn(args);
  const own = await readAsSelf(args.context, 'GET /me/email');
  return { ...own, factor: await readAsSelf(args.context, 'GET /secondFactor') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Change your address');
}

export default function ChangeEmail({ loaderData }: Route.ComponentProps): ReactNode {
  const { email, pendingEmail, needsSignIn, ...form } = loaderData;
  return (
    <AccountPage
      title="Change Your Address"
      subtitle={`Your account uses ${email}. A change signs your other devices out.`}
      footer={
        <Link to="/profilePage" className="link font-semibold">
          Back to your profile
        </Link>
      }
    >
      {pendingEmail && <WaitingChange email={pendingEmail} />}
      {needsSignIn ? <SignInAgain /> : <ChangeEmailForm {...form} />}
    </AccountPage>
  );
}
