import type { ReactNode } from 'react';
import { sitePagePath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { MenusForm, type MenusFormProps } from '#web/features/newsroom/menus/menus-form.tsx';
import { isPublic } from '#web/features/newsroom/pages/page-state.ts';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.menus.ts';

export async function loader(request: Route.LoaderArgs): Promise<MenusFormProps> {
  await requireDashboard(request, 'menus');
  const [menus, pages] = await Promise.all([
    readAsSelf(request.context, 'GET /site/menus'),
    readAsSelf(request.context, 'GET /pages'),
  ]);
  return {
    menus,
    pages: pages.filter(isPublic).map(({ slug, title }) => ({ to: sitePagePath(slug), label: title })),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Menus'));
}

export default function Menus({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader title={t('Menus')} subtitle={t('How readers find their way around the paper.')} />
      <MenusForm {...loaderData} />
    </>
  );
}
