import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { DesignChooser } from '#web/features/base/designs/design-chooser.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.designs.ts';

export async function loader(request: Route.LoaderArgs): Promise<Answer<'GET /site/designs'>> {
  await requireDashboard(request, 'designs');
  return readAsSelf(request.context, 'GET /site/designs');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Designs'));
}

export default function Designs({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Designs')}
        subtitle={t('Start from one, and change it under Look and Front Page.')}
      />
      <DesignChooser {...loaderData} />
    </>
  );
}
