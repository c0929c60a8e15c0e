import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { requireAccount } from '#web/features/accounts/guards.server.ts';
import { Profile } from '#web/features/accounts/profile.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { Page } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.profilePage.ts';

export function loader(args: Route.LoaderArgs): Promise<Me> {
  return requireAccount(args);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Profile');
}

export default function ProfilePage({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Page width="text">
      <Profile me={loaderData} />
    </Page>
  );
}
