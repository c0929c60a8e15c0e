import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { DeadLink } from '#web/features/people/accounts/dead-link.tsx';
import { type ReadLink, readLink } from '#web/features/people/recovery/open-link.server.ts';
import { ResetPasswordForm } from '#web/features/people/recovery/reset-password-form.tsx';
import { remembering } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import type { Route } from './+types/_site.resetPassword.ts';

export function loader(args: Route.LoaderArgs): Promise<ReadLink> {
  return readLink(args, 'reset');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Choose a new password'));
}

export default function ResetPassword({ loaderData }: Route.ComponentProps): ReactNode {
  const { link, destination } = loaderData;
  return link ? (
    <AccountPage
      title={t('Choose a New Password')}
      subtitle={t('For {email}. Every device will be signed out.', { email: link.email })}
    >
      <ResetPasswordForm link={link} destination={destination} />
    </AccountPage>
  ) : (
    <DeadLink whenSpent={t('A reset link works once, for an hour.')}>
      <ButtonLink to={remembering('/forgotPassword', destination)}>{t('Ask for a new link')}</ButtonLink>
    </DeadLink>
  );
}
