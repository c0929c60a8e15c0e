import type { RouterContextProvider } from 'react-router';
import type { Answer } from '#contract/api.ts';
import type { GuestProfile } from '#contract/calls/guests.ts';
import type { Rating } from '#contract/calls/ratings.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { type Listing, readListing } from '#web/features/newsroom/articles/listing.server.ts';

export interface Profile {
  reader: Answer<'GET /readers/:id'>;
  listing: Listing;
  feedback: Rating | undefined;
}

export async function loadProfile(
  context: Readonly<RouterContextProvider>,
  slugOrId: string,
  url: URL,
): Promise<Profile> {
  const reader = await read(context, 'GET /readers/:id', { params: { id: slugOrId } });
  requirePresentAddress(url, reader.path);
  const [listing, letters] = await Promise.all([
    readStoriesBy(context, reader._id, url),
    read(context, 'GET /feedback', { query: { reader: reader._id, limit: 1 } }),
  ]);
  return { reader, listing, feedback: letters.items[0] };
}

export async function loadGuest(
  context: Readonly<RouterContextProvider>,
  slugOrId: string,
  url: URL,
): Promise<{ guest: GuestProfile; listing: Listing }> {
  const guest = await read(context, 'GET /guestProfiles/:id', { params: { id: slugOrId } });
  requirePresentAddress(url, guest.path);
  return { guest, listing: await readStoriesBy(context, guest._id, url) };
}

function readStoriesBy(context: Readonly<RouterContextProvider>, author: string, url: URL): Promise<Listing> {
  return readListing(url, (page) =>
    context.get(pageContext).read('GET /approvedArticles', { query: { author, page } }),
  );
}
