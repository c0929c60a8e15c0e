import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { AccountPage } from '#web/features/accounts/account-page.tsx';
import { requireAccount } from '#web/features/accounts/guards.server.ts';
import { ProfileForm } from '#web/features/accounts/profile-form.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import type { Route } from './+types/_site.editProfile.ts';

export function loader(args: Route.LoaderArgs): Promise<Me> {
  return requireAccount(args);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Update Your Profile');
}

export default function EditProfile({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <AccountPage title="Update Your Profile" subtitle="Readers see this beside what you write.">
      <ProfileForm key={loaderData._id} me={loaderData} />
    </AccountPage>
  );
}
