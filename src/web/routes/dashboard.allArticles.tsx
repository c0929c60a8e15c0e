import type { ReactNode } from 'react';
import type { ShouldRevalidateFunctionArgs } from 'react-router';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { deskFiltersIn } from '#web/features/newsroom/review/desk-filters.ts';
import { ReviewDesk } from '#web/features/newsroom/review/review-desk.tsx';
import type { RenderedDeskList } from '#web/features/newsroom/review/use-desk-list.ts';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.allArticles.ts';

export async function loader(request: Route.LoaderArgs): Promise<RenderedDeskList> {
  await requireDashboard(request, 'allArticles');
  const filters = deskFiltersIn(request.url.searchParams);
  // Without a list the browser asks again, and shows the failure if it lasts.
  const list = await readAsSelf(request.context, 'GET /articles', { query: filters }).catch(() => undefined);
  return { filters, list };
}

/** This list fetches its own pages, so that waiting and failure show in their place. */
export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  return !isTurningDeskList(change);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Dashboard / All Articles'));
}

export default function AllArticles({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReviewDesk rendered={loaderData} />;
}
