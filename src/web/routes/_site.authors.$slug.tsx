import type { ReactNode } from 'react';
import type { Listed } from '#web/features/newsroom/articles/listing.server.ts';
import { loadProfile, type Profile } from '#web/screens/author/load-profile.server.ts';
import { profileMeta, ProfileScreen } from '#web/screens/author/profile-screen.tsx';
import type { Route } from './+types/_site.authors.$slug.ts';

export function loader({ context, params, url }: Route.LoaderArgs): Promise<Listed<Profile>> {
  return loadProfile(context, params.slug, url);
}

export function meta({ matches, loaderData }: Route.MetaArgs): Route.MetaDescriptors {
  return profileMeta(matches, loaderData);
}

export default function AuthorPage({ loaderData }: Route.ComponentProps): ReactNode {
  return <ProfileScreen {...loaderData} />;
}
