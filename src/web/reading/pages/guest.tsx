import { statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { loadGuest } from '#web/screens/author/load-profile.server.ts';
import { authorMeta, GuestScreen } from '#web/screens/author/profile-screen.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function guestPage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  const { guest, listing } = await loadGuest(context, name, url);
  return {
    status: statusOf(listing),
    meta: authorMeta(site, guest, listing),
    content: <GuestScreen guest={guest} listing={listing} />,
  };
}
