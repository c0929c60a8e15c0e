import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { TagEditor } from '#web/features/newsroom/tags/tag-editor.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.tags.ts';

export async function loader(request: Route.LoaderArgs): Promise<null> {
  await requireDashboard(request, 'tags');
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Tags'));
}

export default function Tags(): ReactNode {
  return (
    <>
      <DeskHeader title={t('Tags')} subtitle={t('The subjects that articles are filed under.')} />
      <TagEditor />
    </>
  );
}
