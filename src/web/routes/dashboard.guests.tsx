import type { ReactNode } from 'react';
import type { Guest } from '#contract/calls/guests.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { defaultPageSize, limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { GuestList } from '#web/features/newsroom/guests/guest-list.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.guests.ts';

interface GuestsPage {
  guests: Guest[];
  search: string;
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<GuestsPage> {
  await requireDashboard(request, 'guests');
  const { context, url } = request;
  const search = cutToLength(url.searchParams.get('search') ?? '', limits.search);
  const page = pageIn(url.searchParams);
  const { items, total } = await readAsSelf(context, 'GET /guests', { query: { search, page } });
  return { guests: items, search, page, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Guests'));
}

export default function Guests({
  loaderData: { guests, search, ...paging },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Guests')}
        subtitle={t('Those who have a byline and no account.')}
        search={(guests.length > 0 || search !== '') && <DeskSearch label={t('Search by name')} />}
      />
      {guests.length > 0 ? (
        <GuestList guests={guests} />
      ) : (
        <EmptyState title={search ? t('No guest has such a name.') : t('No guests yet.')}>
          {t('A guest is added by typing their name into a story’s byline.')}
        </EmptyState>
      )}
      <Pager {...paging} />
    </>
  );
}
