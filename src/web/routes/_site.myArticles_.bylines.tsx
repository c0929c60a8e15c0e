import type { ReactNode } from 'react';
import type { OwnByline } from '#contract/calls/bylines.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { OwnBylines } from '#web/features/newsroom/bylines/own-bylines.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myArticles_.bylines.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ items: OwnByline[]; page: number; totalPages: number }> {
  requireSignedIn(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myBylines', { query: { page } });
  return { items, page, totalPages: countPagesOrRedirect(args.url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Bylines'));
}

export default function MyBylines({ loaderData: { items, ...paging } }: Route.ComponentProps): ReactNode {
  return (
    <Page>
      <PageHeader
        title={t('My Bylines')}
        subtitle={t('Stories that others sent in with your name on them.')}
        actions={
          <>
            <ButtonLink to="/myArticles/readership" variant="secondary">
              {t('My Readership')}
            </ButtonLink>
            <ButtonLink to="/myArticles" variant="secondary">
              {t('Back to My Articles')}
            </ButtonLink>
          </>
        }
      />
      <OwnBylines articles={items} />
      <Pager {...paging} />
    </Page>
  );
}
