import { useQuery, useQueryClient } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useCallback, useEffect, useMemo } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { Audience } from '#contract/choices.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { forgetAccessToken } from '#web/api/access-token.ts';
import { api, onRefusal, openApi } from '#web/api/api.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { actorOf } from './actor.ts';
import { pathBehind, signInPath } from './remembered-path.ts';

export interface Session {
  audience: Audience;
  /** Undefined for a visitor, and until a signed-in reader's details have loaded. */
  me: Me | undefined;
  /** The same person, for `can`. */
  actor: Actor | undefined;
  isLoading: boolean;
  /** Reloads the reader's details and the page's data, as after a payment or a profile change. */
  refresh: () => Promise<void>;
  /** Goes to `path` as whoever has just signed in. */
  enter: (path: string) => Promise<void>;
  signOut: (path: string) => Promise<void>;
}

const SessionContext = createContext<Session | undefined>(undefined);
const longestTimerMs = 2 ** 31 - 1;
const retryMs = 5000;

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider.');
  return session;
}

/** A page knows only its audience, since it is shared. This adds the person, once the page is up. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const { audience } = usePageFacts();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const isSignedIn = audience !== 'visitor';
  const { data, isPending, errorUpdateCount } = useQuery({
    queryKey: ['me'],
    queryFn: () => api('GET /me'),
    enabled: isSignedIn,
    refetchInterval: ({ state }) => (state.status === 'error' ? retryMs : untilPassEnds(state.data)),
  });
  const me = isSignedIn ? data : undefined;

  const refresh = useCallback(async () => {
    await Promise.all([queries.invalidateQueries({ queryKey: ['me'] }), revalidate()]);
  }, [queries, revalidate]);

  const enter = useCallback(
    async (path: string) => {
      forgetAccessToken();
      await queries.cancelQueries();
      await navigate(path, { replace: true });
      await queries.resetQueries({ type: 'inactive' });
    },
    [navigate, queries],
  );

  const signOut = useCallback(
    async (path: string) => {
      await openApi('POST /auth/sign-out');
      await enter(path);
    },
    [enter],
  );

  useEffect(() => {
    onRefusal((status) => {
      const here = pathBehind(location) ?? location.pathname + location.search;
      const path = status === 401 ? signInPath(here) : '/expiredSubscription';
      signOut(path).catch(() => navigate(path));
    });
    return () => onRefusal(undefined);
  }, [navigate, signOut]);

  // When a pass starts or ends, the page that is open was made for the wrong audience.
  const readsPremium = me && can(actorOf(me), 'premium.read');
  useEffect(() => {
    if (readsPremium !== undefined && readsPremium !== (audience === 'passHolder')) void refresh();
  }, [audience, readsPremium, refresh]);

  useEffect(() => {
    if (isSignedIn) return;
    forgetAccessToken();
    void queries.resetQueries({ queryKey: ['me'] });
  }, [isSignedIn, queries]);

  const isLoading = isSignedIn && isPending && errorUpdateCount === 0;
  const session = useMemo(
    () => ({ audience, me, actor: actorOf(me), isLoading, refresh, enter, signOut }),
    [audience, me, isLoading, refresh, enter, signOut],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}

function untilPassEnds(me: Me | undefined): number | false {
  return me?.subscriptionPeriod ? Math.min(me.passSecondsLeft * 1000 + 250, longestTimerMs) : false;
}
