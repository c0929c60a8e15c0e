import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { SavedList } from '#web/features/audience/saved/saved-list.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.savedArticles.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ items: ArticleCard[]; total: number; page: number; totalPages: number }> {
  requireSignedIn(args);
  const page = pageIn(args.url.searchParams);
  const saved = await readAsSelf(args.context, 'GET /savedArticles', { query: { page } });
  return { ...saved, page, totalPages: countPagesOrRedirect(args.url, saved.total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Saved Articles'));
}

export default function Saved({ loaderData: { items, total, ...paging } }: Route.ComponentProps): ReactNode {
  return (
    <Page width="medium">
      <PageHeader
        title={t('Saved Articles')}
        subtitle={
          total > 0 && t('{total, plural, one {# article} other {# articles}}, seen only by you.', { total })
        }
      />
      {total > 0 ? (
        <SavedList articles={items} />
      ) : (
        <EmptyState
          title={t('You have saved nothing yet.')}
          action={<ButtonLink to="/allArticles">{t('Browse articles')}</ButtonLink>}
        >
          {t('Press Save on any article to keep it here for later.')}
        </EmptyState>
      )}
      <Pager {...paging} />
    </Page>
  );
}
