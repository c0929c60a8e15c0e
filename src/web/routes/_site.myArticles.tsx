import type { ReactNode } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { useFollowNews } from '#web/features/audience/notifications/use-follow-news.ts';
import { OwnMarginDialog } from '#web/features/newsroom/margin-comments/own-margin-dialog.tsx';
import { OwnNotesDialog } from '#web/features/newsroom/notes/own-notes-dialog.tsx';
import { DraftList } from '#web/features/newsroom/writing/draft-list.tsx';
import { MyArticlesTable } from '#web/features/newsroom/writing/my-articles-table.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myArticles.ts';

interface MyArticlesPage {
  items: Manuscript[];
  total: number;
  page: number;
  totalPages: number;
  authorId: string;
  isStaff: boolean;
  drafts: DraftCard[];
  bylineCount: number;
}

export async function loader(args: Route.LoaderArgs): Promise<MyArticlesPage> {
  const me = await requireAccount(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myArticles', { query: { page } });
  const totalPages = countPagesOrRedirect(args.url, total, defaultPageSize);
  const drafts = await readAsSelf(args.context, 'GET /drafts');
  const bylines = await readAsSelf(args.context, 'GET /myBylines', { query: { limit: 1 } });
  return {
    bylineCount: bylines.total,
    authorId: me._id,
    isStaff: can(actorOf(me), 'articles.publish'),
    drafts,
    items,
    total,
    page,
    totalPages,
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Articles'));
}

export default function MyArticles({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, total, page, totalPages, authorId, isStaff, drafts } = loaderData;
  useFollowNews();
  const write = (
    <ButtonLink to={isStaff ? writeAddress() : '/addArticles'}>{t('Write an Article')}</ButtonLink>
  );
  return (
    <Page>
      <PageHeader
        title={t('My Articles')}
        subtitle={total > 0 && t('{count, plural, one {# article} other {# articles}}', { count: total })}
        actions={
          total > 0 && (
            <>
              <ButtonLink to="/myArticles/readership" variant="secondary">
                {t('My Readership')}
              </ButtonLink>
              {write}
            </>
          )
        }
      />
      {loaderData.bylineCount > 0 && (
        <ButtonLink to="/myArticles/bylines" variant="text" className="-mt-4 mb-4">
          {t(
            '{count, plural, one {# story by somebody else names you} other {# stories by others name you}}',
            { count: loaderData.bylineCount },
          )}
        </ButtonLink>
      )}
      <DraftList key={authorId} authorId={authorId} loaded={drafts} isStaff={isStaff} />
      {total > 0 ? (
        <MyArticlesTable articles={items} firstNumber={(page - 1) * defaultPageSize + 1} isStaff={isStaff} />
      ) : (
        <EmptyState
          title={
            drafts.length > 0
              ? t('You have not submitted anything yet.')
              : t('You have not written anything yet.')
          }
          action={write}
        >
          {t('Everything that you send in is listed here, with the editors’ decision on it.')}
        </EmptyState>
      )}
      <Pager page={page} totalPages={totalPages} />
      <ButtonLink to="/myArticles/bin" variant="text" className="mt-6">
        {t('Deleted articles')}
      </ButtonLink>
      <OwnNotesDialog listed={items} />
      <OwnMarginDialog />
    </Page>
  );
}
