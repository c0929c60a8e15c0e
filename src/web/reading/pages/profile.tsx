import { statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { loadProfile } from '#web/screens/author/load-profile.server.ts';
import { profileMeta, ProfileScreen } from '#web/screens/author/profile-screen.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function profilePage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  const profile = await loadProfile(context, name, url);
  return {
    status: statusOf(profile.listing),
    meta: profileMeta(site, profile),
    content: <ProfileScreen {...profile} />,
  };
}
