import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { read, readAsSelf } from '#web/api/read.server.ts';
import { LookForm } from '#web/features/base/look/look-form.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.look.ts';

export async function loader(
  request: Route.LoaderArgs,
): Promise<{ look: Answer<'GET /site/look'>; article: string | undefined }> {
  await requireDashboard(request, 'look');
  const [look, newest] = await Promise.all([
    readAsSelf(request.context, 'GET /site/look'),
    read(request.context, 'GET /approvedArticles', { query: { limit: 1 } }),
  ]);
  const slug = newest.items[0]?.path.split('/').at(-1);
  return { look, article: slug && decodeURIComponent(slug) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Look'));
}

export default function Look({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader title={t('Look')} subtitle={t('Try anything. Readers see none of it until you save.')} />
      <LookForm {...loaderData} />
    </>
  );
}
