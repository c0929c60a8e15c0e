import { type LoaderFunctionArgs, redirect } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { can } from '#contract/permissions.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';
import { actorOf } from './actor.ts';
import { type DashboardPage, mayOpen } from './dashboard-pages.ts';
import { rememberedPath, signInPath } from './remembered-path.ts';

type GuardArguments = Pick<LoaderFunctionArgs, 'context' | 'url'>;

export function requireSignedIn({ context, url }: GuardArguments): void {
  if (context.get(pageContext).audience === 'visitor') throw redirect(signInPath(url.pathname + url.search));
}

export function requireAccount(args: GuardArguments): Promise<Me> {
  requireSignedIn(args);
  return readAsSelf(args.context, 'GET /me');
}

export function requireSignedOut({ context, url }: GuardArguments): void {
  if (context.get(pageContext).audience !== 'visitor') throw redirect(rememberedPath(url.searchParams));
}

export function requirePass({ context }: GuardArguments): void {
  const { audience, isGuest } = context.get(pageContext);
  if (audience !== 'passHolder' && !isGuest) throw redirect('/expiredSubscription');
}

/** Without a page, any part of the dashboard will do. */
export async function requireDashboard({ context }: GuardArguments, page?: DashboardPage): Promise<Me> {
  const me =
    context.get(pageContext).audience === 'visitor' ? undefined : await readAsSelf(context, 'GET /me');
  requireRoleInForce(me);
  if (!me || !can(actorOf(me), 'dashboard.use')) throw redirect('/');
  if (page && !mayOpen(actorOf(me), page)) throw redirect('/dashboard');
  return me;
}

/** Staff whose role waits for their two-step sign-in are led to where it is set up. */
export function requireRoleInForce(me: Me | undefined): void {
  if (me?.withheldRole) throw redirect('/security');
}
