import type { ReactNode } from 'react';
import { Outlet, type ShouldRevalidateFunctionArgs } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { DeskFailure } from '#web/screens/dashboard/desk-failure.tsx';
import type { WaitingCounts } from '#web/screens/dashboard/desk-links.ts';
import type { DeskFacts } from '#web/screens/dashboard/desk-menu.tsx';
import { DeskShell } from '#web/screens/dashboard/desk-shell.tsx';
import { isTurningDeskList } from '#web/screens/dashboard/revalidation.ts';
import { actorOf } from '#web/shared/session/actor.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { errorTitle, failureOf } from '#web/shared/site/page-failure.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import type { Route } from './+types/dashboard.ts';

export async function loader(request: Route.LoaderArgs): Promise<DeskFacts & { me: Me }> {
  const me = await requireDashboard(request);
  const [waiting, features] = await Promise.all([
    countWaiting(request, me),
    readAsSelf(request.context, 'GET /dashboard/features'),
  ]);
  const letters =
    features.letters && can(actorOf(me), 'letters.edit')
      ? await readAsSelf(request.context, 'GET /deskLetters', { query: { limit: 1 } })
      : undefined;
  return { me, waiting: { ...waiting, letters: letters?.total }, features };
}

async function countWaiting({ context }: Route.LoaderArgs, me: Me): Promise<WaitingCounts> {
  const [desk, moderation] = await Promise.all([
    can(actorOf(me), 'articles.review') ? readAsSelf(context, 'GET /analytics/overview') : undefined,
    can(actorOf(me), 'ratings.moderate') ? readAsSelf(context, 'GET /moderation/counts') : undefined,
  ]);
  return { articles: desk?.waiting, moderation: moderation?.waiting };
}

export function shouldRevalidate(change: ShouldRevalidateFunctionArgs): boolean {
  return !isTurningDeskList(change);
}

export function meta({ matches, error }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, error ? errorTitle(failureOf(error)) : t('Dashboard'));
}

export default function DashboardLayout({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <DeskShell {...loaderData}>
      <Outlet />
    </DeskShell>
  );
}

export function ErrorBoundary({ error, loaderData }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <DeskShell {...loaderData}>
      <DeskFailure error={error} />
    </DeskShell>
  );
}
