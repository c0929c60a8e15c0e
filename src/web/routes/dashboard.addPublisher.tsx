import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Page } from '#contract/call.ts';
import type { Publisher } from '#contract/calls/publishers.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AddPublisher } from '#web/features/newsroom/publishers/add-publisher.tsx';
import { EditPublisherDialog } from '#web/features/newsroom/publishers/edit-publisher-dialog.tsx';
import { FirstArticlePrompt } from '#web/features/newsroom/publishers/first-article-prompt.tsx';
import { PublisherRoster } from '#web/features/newsroom/publishers/publisher-roster.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.addPublisher.ts';

export async function loader(
  request: Route.LoaderArgs,
): Promise<Page<Publisher> & { page: number; totalPages: number; hasArticle: boolean; chosen?: Publisher }> {
  await requireDashboard(request, 'addPublisher');
  const page = pageIn(request.url.searchParams);
  const id = request.url.searchParams.get('edit');
  const [{ items, total }, articles, chosen] = await Promise.all([
    readAsSelf(request.context, 'GET /publishers', { query: { page } }),
    readAsSelf(request.context, 'GET /articles', { query: { limit: 1 } }),
    id ? readAsSelf(request.context, 'GET /publishers/:id', { params: { id } }) : undefined,
  ]);
  const totalPages = countPagesOrRedirect(request.url, total, defaultPageSize);
  return { items, total, page, totalPages, hasArticle: articles.total > 0, chosen };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Add Publisher'));
}

export default function Publishers({
  loaderData: { items, total, page, totalPages, hasArticle, chosen },
}: Route.ComponentProps): ReactNode {
  const navigate = useNavigate();
  return (
    <>
      <DeskHeader
        title={t('Add Publisher')}
        subtitle={t('Every article appears under a publisher: a desk, a section or a partner title.')}
      />
      <div className="grid grid-cols-1 items-start gap-12 xl:grid-cols-[24rem_minmax(0,1fr)]">
        <div className="max-w-xl border-t border-ink pt-4">
          <AddPublisher />
        </div>
        <section aria-labelledby="publishers">
          <h2 id="publishers" className="border-t border-ink py-4 text-sm font-semibold">
            {t('{count, plural, one {# publisher} other {# publishers}}', { count: total })}
          </h2>
          <PublisherRoster publishers={items} />
          {total > 0 && !hasArticle && <FirstArticlePrompt />}
          <Pager page={page} totalPages={totalPages} anchor="publishers" />
        </section>
      </div>
      {chosen && (
        <EditPublisherDialog publisher={chosen} onClose={() => void navigate('?', { replace: true })} />
      )}
    </>
  );
}
