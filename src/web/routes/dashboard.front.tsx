import type { ReactNode } from 'react';
import type { FrontDesk } from '#contract/calls/front.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { FrontChoice } from '#web/screens/front-editor/front-choice.tsx';
import { FrontEditor } from '#web/screens/front-editor/front-editor.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.front.ts';

export async function loader(
  request: Route.LoaderArgs,
): Promise<{ userId: string; section: string; desk: FrontDesk }> {
  const me = await requireDashboard(request, 'front');
  const section = request.url.searchParams.get('section') ?? '';
  const desk = await readAsSelf(request.context, 'GET /front/desk', { query: { section } });
  return { userId: me._id, section, desk };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Front Page'));
}

export default function Front({ loaderData }: Route.ComponentProps): ReactNode {
  const { userId, section, desk } = loaderData;
  return (
    <>
      <DeskHeader
        title={t('Front Page')}
        subtitle={t('Arrange it as a draft, and publish when it is ready.')}
        search={<FrontChoice section={section} withFront={desk.sections} />}
      />
      <FrontEditor key={`${userId} ${section}`} {...loaderData} />
    </>
  );
}
