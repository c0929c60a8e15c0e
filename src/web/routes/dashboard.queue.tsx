import type { ReactNode } from 'react';
import type { ShouldRevalidateFunctionArgs } from 'react-router';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { queueFiltersIn } from '#web/features/newsroom/review/queue/queue-filters.ts';
import { type RenderedQueue, ReviewQueue } from '#web/features/newsroom/review/queue/review-queue.tsx';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.queue.ts';

export async function loader(request: Route.LoaderArgs): Promise<RenderedQueue> {
  await requireDashboard(request, 'queue');
  const filters = queueFiltersIn(request.url.searchParams);
  const [list, publishers, sharedDrafts] = await Promise.all([
    readAsSelf(request.context, 'GET /articles', { query: filters }).catch(() => undefined),
    readAsSelf(request.context, 'GET /publisherNames'),
    readAsSelf(request.context, 'GET /sharedDrafts', { query: { limit: limits.pageSize } }).catch(
      () => undefined,
    ),
  ]);
  return { filters, list, publishers, sharedDrafts };
}

export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  return !isTurningDeskList(change);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Dashboard / Queue'));
}

export default function Queue({ loaderData }: Route.ComponentProps): ReactNode {
  return <ReviewQueue rendered={loaderData} />;
}
