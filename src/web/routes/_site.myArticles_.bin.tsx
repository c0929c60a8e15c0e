import type { ReactNode } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays, defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { OwnBin } from '#web/features/newsroom/writing/own-bin.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myArticles_.bin.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ items: DeskCard[]; page: number; totalPages: number }> {
  requireSignedIn(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myArticles', {
    query: { page, status: 'binned' },
  });
  return { items, page, totalPages: countPagesOrRedirect(args.url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Bin'));
}

export default function MyBin({ loaderData: { items, page, totalPages } }: Route.ComponentProps): ReactNode {
  const back = (
    <ButtonLink to="/myArticles" variant="secondary">
      {t('Back to My Articles')}
    </ButtonLink>
  );
  return (
    <Page>
      <PageHeader
        title={t('My Bin')}
        subtitle={t('A deleted article can be restored for {days, plural, one {# day} other {# days}}.', {
          days: binDays,
        })}
        actions={back}
      />
      <OwnBin articles={items} />
      <Pager page={page} totalPages={totalPages} />
    </Page>
  );
}
