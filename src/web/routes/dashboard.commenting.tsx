import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { CommentSettingsForm } from '#web/features/audience/comments/comment-settings-form.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.commenting.ts';

export async function loader(request: Route.LoaderArgs): Promise<Answer<'GET /site/comments'>> {
  await requireDashboard(request, 'commenting');
  return readAsSelf(request.context, 'GET /site/comments');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Commenting'));
}

export default function Commenting({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Commenting')}
        subtitle={t('Who may talk under a story, and what waits for a moderator.')}
      />
      <CommentSettingsForm stored={loaderData} />
    </>
  );
}
