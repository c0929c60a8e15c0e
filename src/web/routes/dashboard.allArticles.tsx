import type { ReactNode } from 'react';
import type { ShouldRevalidateFunctionArgs } from 'react-router';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ArchiveDesk, type RenderedArchive } from '#web/features/newsroom/archive/archive-desk.tsx';
import { archiveFiltersIn, asDeskList, viewIn } from '#web/features/newsroom/archive/archive-filters.ts';
import { ViewSwitch } from '#web/features/newsroom/archive/view-switch.tsx';
import { deskFiltersIn } from '#web/features/newsroom/review/desk-filters.ts';
import { ReviewDesk } from '#web/features/newsroom/review/review-desk.tsx';
import type { RenderedDeskList } from '#web/features/newsroom/review/use-desk-list.ts';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.allArticles.ts';

type Rendered = ({ view: 'cards' } & RenderedDeskList) | ({ view: 'table' } & RenderedArchive);

export async function loader(request: Route.LoaderArgs): Promise<Rendered> {
  await requireDashboard(request, 'allArticles');
  const { context, url } = request;
  const view = viewIn(url.searchParams) ?? (await readAsSelf(context, 'GET /me/articlesView')).view;
  // Without a list the browser asks again, and shows the failure if it lasts.
  if (view === 'cards') {
    const filters = deskFiltersIn(url.searchParams);
    const list = await readAsSelf(context, 'GET /articles', { query: filters }).catch(() => undefined);
    return { view, filters, list };
  }
  const filters = archiveFiltersIn(url.searchParams);
  const page = await readAsSelf(context, 'GET /archive', { query: filters }).catch(() => undefined);
  const publishers = await readAsSelf(context, 'GET /publisherNames');
  return { view, filters, list: page && asDeskList(page, filters), publishers };
}

/** This list fetches its own pages, so that waiting and failure show in their place. */
export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  const { currentUrl, nextUrl } = change;
  return (
    !isTurningDeskList(change) || currentUrl.searchParams.get('view') !== nextUrl.searchParams.get('view')
  );
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Dashboard / All Articles'));
}

export default function AllArticles({ loaderData }: Route.ComponentProps): ReactNode {
  const viewSwitch = <ViewSwitch current={loaderData.view} />;
  return loaderData.view === 'table' ? (
    <ArchiveDesk rendered={loaderData} viewSwitch={viewSwitch} />
  ) : (
    <ReviewDesk rendered={loaderData} viewSwitch={viewSwitch} />
  );
}
