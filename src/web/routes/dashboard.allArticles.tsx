import type { ReactNode } from 'react';
import type { ShouldRevalidateFunctionArgs } from 'react-router';
import { readAsSelf } from '#web/api/read.server.ts';
import { requireDashboard } from '#web/features/accounts/guards.server.ts';
import { isTurningDeskList } from '#web/features/dashboard/revalidation.ts';
import { deskFiltersIn } from '#web/features/review/desk-filters.ts';
import { ReviewDesk } from '#web/features/review/review-desk.tsx';
import type { RenderedDeskList } from '#web/features/review/use-desk-list.ts';
import { pageTitle } from '#web/features/site/page-title.ts';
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
  return pageTitle(matches, 'Dashboard / All Articles');
}

export default function AllArticles({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReviewDesk rendered={loaderData} />;
}
