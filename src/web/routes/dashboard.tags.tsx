import type { ReactNode } from 'react';
import { requireDashboard } from '#web/features/accounts/guards.server.ts';
import { DeskHeader } from '#web/features/dashboard/desk-header.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import { TagEditor } from '#web/features/tags/tag-editor.tsx';
import type { Route } from './+types/dashboard.tags.ts';

export async function loader(request: Route.LoaderArgs): Promise<null> {
  await requireDashboard(request, 'tags');
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Tags');
}

export default function Tags(): ReactNode {
  return (
    <>
      <DeskHeader title="Tags" subtitle="The subjects that articles are filed under." />
      <TagEditor />
    </>
  );
}
