import type { ReactNode } from 'react';
import type { Rating } from '#contract/calls/ratings.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ratingKinds, ratingStatuses } from '#web/features/audience/ratings/rating-filters.ts';
import { RatingQueue, type QueuedRating } from '#web/features/audience/ratings/rating-queue.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { choiceIn, countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.feedback.ts';

interface Moderation {
  opinions: QueuedRating[];
  query: { page: number; status: Rating['status']; kind: 'feedback' | 'review' | undefined };
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<Moderation> {
  await requireDashboard(request, 'feedback');
  const { context, url } = request;
  const query = {
    page: pageIn(url.searchParams),
    status: choiceIn(url.searchParams, 'status', ratingStatuses) ?? 'pending',
    kind: choiceIn(url.searchParams, 'kind', ratingKinds),
  };
  const { items, total } = await readAsSelf(context, 'GET /opinions', { query });
  return { opinions: items, query, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Feedback and reviews'));
}

export default function Feedback({
  loaderData: { opinions, query, totalPages },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Feedback and reviews')}
        subtitle={t('Once approved, feedback shows on the front page and a review under its article.')}
      />
      <div className="flex flex-wrap justify-between gap-x-10 sm:border-b">
        <FilterTabs label={t('Status')} parameter="status" choices={ratingStatuses} current={query.status} />
        <FilterTabs label={t('Kind')} parameter="kind" choices={ratingKinds} current={query.kind} />
      </div>
      <RatingQueue opinions={opinions} status={query.status} />
      <Pager page={query.page} totalPages={totalPages} />
    </>
  );
}
