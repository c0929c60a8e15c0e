import { redirect } from 'react-router';
import { requireAdmin } from '#web/features/accounts/guards.server.ts';
import type { Route } from './+types/dashboard._index.ts';

export async function loader(request: Route.LoaderArgs): Promise<Response> {
  await requireAdmin(request);
  return redirect('/dashboard/analytics');
}

/** Without a component the router would treat this as a resource, and not as a page. */
export default function DashboardIndex(): null {
  return null;
}
