import type { ReactNode } from 'react';
import type { Holdings } from '#contract/calls/own-data.ts';
import type { SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { DeleteAccount } from '#web/features/operations/own-data/delete-account.tsx';
import { DownloadData } from '#web/features/operations/own-data/download-data.tsx';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.myData.ts';

export async function loader(args: Route.LoaderArgs): Promise<{ factor: SecondFactor; holdings: Holdings }> {
  requireSignedIn(args);
  const [factor, holdings] = await Promise.all([
    readAsSelf(args.context, 'GET /secondFactor'),
    readAsSelf(args.context, 'GET /me/holdings'),
  ]);
  return { factor, holdings };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Your data'));
}

export default function MyData({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Page width="text">
      <PageHeader kicker={t('Your profile')} title={t('Your data')} />
      <DownloadData {...loaderData} />
      <DeleteAccount {...loaderData} />
    </Page>
  );
}
