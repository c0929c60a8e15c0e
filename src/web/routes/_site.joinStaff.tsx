import type { ReactNode } from 'react';
import type { StaffOffer } from '#contract/calls/staff.ts';
import { isWholeToken } from '#contract/link-token.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { StaffOfferScreen } from '#web/features/people/staff/staff-offer.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/_site.joinStaff.ts';

export async function loader({ context, url }: Route.LoaderArgs): Promise<StaffOffer & { token: string }> {
  const token = url.searchParams.get('token') ?? '';
  const params = { token: isWholeToken(token) ? token : '' };
  return { ...(await readAsSelf(context, 'GET /staffOffers/:token', { params })), ...params };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Join the Staff'));
}

export default function JoinStaff({ loaderData }: Route.ComponentProps): ReactNode {
  return <StaffOfferScreen {...loaderData} />;
}
