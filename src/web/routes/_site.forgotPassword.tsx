import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { ForgotPasswordForm } from '#web/features/people/recovery/forgot-password-form.tsx';
import { rememberedPath, signInPath } from '#web/shared/session/remembered-path.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import type { Route } from './+types/_site.forgotPassword.ts';

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Reset your password'));
}

export default function ForgotPassword(): ReactNode {
  const { mail, signIn } = useSite();
  const [search] = useSearchParams();
  const destination = rememberedPath(search);
  const hasMail = mail !== 'off' || Boolean(signIn.firebase);
  return (
    <AccountPage
      title={t('Reset Your Password')}
      subtitle={
        hasMail
          ? t('Give your address, and we will mail you a link to choose a new one.')
          : t(
              'This site sends no mail, so it cannot send you a link. Please ask an admin to reset your password.',
            )
      }
      footer={
        <Link to={signInPath(destination)} className="link font-semibold">
          {t('Back to sign-in')}
        </Link>
      }
    >
      {hasMail && <ForgotPasswordForm destination={destination} />}
    </AccountPage>
  );
}
