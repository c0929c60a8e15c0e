import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { SitePage } from '#contract/calls/pages.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { AddPageButton } from '#web/features/newsroom/pages/add-page-button.tsx';
import { PageEditor } from '#web/features/newsroom/pages/page-editor.tsx';
import { PageIndex } from '#web/features/newsroom/pages/page-index.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.pages.ts';

export async function loader(request: Route.LoaderArgs): Promise<SitePage[]> {
  await requireDashboard(request, 'pages');
  return readAsSelf(request.context, 'GET /pages');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Pages'));
}

export default function Pages({ loaderData: pages }: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const chosen = pages.find(({ slug }) => slug === query.get('edit'));
  if (chosen) return <PageEditor key={chosen.slug} page={chosen} />;
  return (
    <>
      <DeskHeader
        title={t('Pages')}
        subtitle={t('An empty page is not shown. Link to the others under Menus.')}
        action={<AddPageButton />}
      />
      <PageIndex pages={pages} />
    </>
  );
}
