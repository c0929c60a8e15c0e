import type { ReactNode } from 'react';
import { requireDashboard } from '#web/features/accounts/guards.server.ts';
import { loadReport, type ReportPage } from '#web/features/analytics/load-report.server.ts';
import { ReadershipReport } from '#web/features/analytics/readership-report.tsx';
import { DeskHeader } from '#web/features/dashboard/desk-header.tsx';
import { pageTitle } from '#web/features/site/page-title.ts';
import type { Route } from './+types/dashboard.readership.ts';

export async function loader(request: Route.LoaderArgs): Promise<ReportPage> {
  await requireDashboard(request, 'readership');
  return loadReport(request, 'paper');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Readership');
}

export default function Readership({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title="Readership"
        subtitle="Counted on this server, with no tracking cookie and no stored address."
      />
      <ReadershipReport {...loaderData} />
    </>
  );
}
