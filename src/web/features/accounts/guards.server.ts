import { type LoaderFunctionArgs, redirect } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';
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
  if (context.get(pageContext).audience !== 'passHolder') throw redirect('/expiredSubscription');
}

export async function requireAdmin({ context }: GuardArguments): Promise<Me> {
  const me =
    context.get(pageContext).audience === 'visitor' ? undefined : await readAsSelf(context, 'GET /me');
  if (!me?.isAdmin) throw redirect('/');
  return me;
}
