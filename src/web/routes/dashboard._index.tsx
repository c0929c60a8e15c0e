import { redirect } from 'react-router';
import { actorOf } from '#web/shared/session/actor.ts';
import { dashboardPathOf } from '#web/shared/session/dashboard-pages.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import type { Route } from './+types/dashboard._index.ts';

export async function loader(request: Route.LoaderArgs): Promise<Response> {
  return redirect(dashboardPathOf(actorOf(await requireDashboard(request))) ?? '/');
}

/** Without a component the router would treat this as a resource, and not as a page. */
export default function DashboardIndex(): null {
  return null;
}
