import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { EditionDesk, type EditionDeskProps } from '#web/features/audience/editions/edition-desk.tsx';
import { requireDashboard, requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/write_.edition.$id.ts';

export async function loader(args: Route.LoaderArgs): Promise<EditionDeskProps> {
  const { context, params } = args;
  requireSignedIn(args);
  const me = await requireDashboard(args, 'editions');
  const opened = await readAsSelf(context, 'GET /editions/:id', { params });
  return { userId: me._id, opened, choices: await readAsSelf(context, 'GET /editionChoices') };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Edition'));
}

export default function WriteEdition({ loaderData }: Route.ComponentProps): ReactNode {
  return <EditionDesk key={`${loaderData.userId} ${loaderData.opened._id}`} {...loaderData} />;
}
