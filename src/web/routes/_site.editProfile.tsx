import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Biography, Me } from '#contract/calls/accounts.ts';
import type { Standing } from '#contract/calls/recovery.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AccountPage } from '#web/features/people/accounts/account-page.tsx';
import { LanguageForm } from '#web/features/people/accounts/language-form.tsx';
import { ProfileForm } from '#web/features/people/accounts/profile-form.tsx';
import { ChangePassword } from '#web/features/people/recovery/change-password.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.editProfile.ts';

export async function loader(args: Route.LoaderArgs): Promise<Me & Standing & Biography> {
  return {
    ...(await requireAccount(args)),
    ...(await readAsSelf(args.context, 'GET /me/standing')),
    ...(await readAsSelf(args.context, 'GET /me/biography')),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Update Your Profile'));
}

export default function EditProfile({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title={t('Update Your Profile')}
      subtitle={t('Readers see this beside what you write.')}
      footer={
        <Link to="/changeEmail" className="link font-semibold">
          {t('Change your e-mail address')}
        </Link>
      }
    >
      <ProfileForm key={loaderData._id} me={loaderData} />
      <LanguageForm me={loaderData} />
      <ChangePassword hasPassword={loaderData.hasPassword} />
    </AccountPage>
  );
}
