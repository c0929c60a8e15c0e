import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { paging } from '#contract/fields.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { requireSignedIn } from '#web/features/accounts/guards.server.ts';
import { countOf } from '#web/features/site/counts.ts';
import { pageTitle } from '#web/features/site/page-title.ts';
import { MyArticlesTable } from '#web/features/writing/my-articles-table.tsx';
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
}

export async function loader(args: Route.LoaderArgs): Promise<MyArticlesPage> {
  requireSignedIn(args);
  const page = paging.shape.page.catch(1).parse(args.url.searchParams.get('page'));
  const { items, total } = await readAsSelf(args.context, 'GET /myArticles', { query: { page } });
  const totalPages = Math.max(1, Math.ceil(total / defaultPageSize));
  if (page > totalPages) throw redirect(`/myArticles?page=${totalPages}`);
  return { items, total, page, totalPages };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'My Articles');
}

export default function MyArticles({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, total, page, totalPages } = loaderData;
  const write = <ButtonLink to="/addArticles">Write an Article</ButtonLink>;
  return (
    <Page>
      <PageHeader
        title="My Articles"
        subtitle={total > 0 && countOf(total, 'article')}
        actions={total > 0 && write}
      />
      {total > 0 ? (
        <MyArticlesTable articles={items} firstNumber={(page - 1) * defaultPageSize + 1} />
      ) : (
        <EmptyState title="You have not written anything yet." action={write}>
          Everything that you send in is listed here, with the editors’ decision on it.
        </EmptyState>
      )}
      <Pager page={page} totalPages={totalPages} />
    </Page>
  );
}
