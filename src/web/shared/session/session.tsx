import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useCallback, useEffect, useMemo, useState } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import type { Audience } from '#contract/choices.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { forgetAccessToken } from '#web/api/access-token.ts';
import { api, onRefusal, openApi } from '#web/api/api.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { carryNews, type News } from '#web/ui/carried-news.ts';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { actorOf } from './actor.ts';
import { queryClient } from './query-client.ts';
import { pathBehind, signInPath } from './remembered-path.ts';
import { markStaff, whileSwitching } from './root-marks.ts';

export interface Session {
  audience: Audience;
  /** Undefined for a visitor, and until a signed-in reader's details have loaded. */
  me: Me | undefined;
  /** The same person, for `can`. */
  actor: Actor | undefined;
  /** Reloads the reader's details and the page's data, as after a payment or a profile change. */
  refresh: () => Promise<void>;
  /** Goes to `path` as whoever has just signed in, and shows `news` there. Nothing runs after it if that is a reading page. */
  enter: (path: string, news?: News) => Promise<void>;
  signOut: (path: string, news?: News) => Promise<void>;
}

/** How the kind of page that is open moves. */
export interface Travel {
  /** In place of this page. */
  go: (path: string) => Promise<void>;
  reload: () => Promise<void>;
}

export const SessionContext = createContext<Session | undefined>(undefined);
const longestTimerMs = 2 ** 31 - 1;
const retryMs = 5000;

export function useSession(): Session {
  const session = use(SessionContext);
  // verbatim: for programmers
  if (!session) throw new Error('useSession needs a SessionProvider.');
  return session;
}

/** A page knows only its audience, since it is shared. This adds the person, once the page is up. */
export function SessionProvider({ travel, children }: { travel: Travel; children: ReactNode }): ReactNode {
  const { audience } = usePageFacts();
  const [queries] = useState(queryClient);
  const isSignedIn = audience !== 'visitor';
  const { data } = useQuery(
    {
      queryKey: ['me'],
      queryFn: () => api('GET /me'),
      enabled: isSignedIn,
      refetchInterval: ({ state }) => (state.status === 'error' ? retryMs : untilPassEnds(state.data)),
      // Several islands ask at once.
      refetchOnMount: false,
    },
    queries,
  );
  // Another island may have fetched it before this one hydrates, but the server rendered without it.
  const me = useHydrated() && isSignedIn ? data : undefined;

  const refresh = useCallback(async () => {
    await Promise.all([queries.invalidateQueries({ queryKey: ['me'] }), travel.reload()]);
  }, [queries, travel]);

  const enter = useCallback(
    (path: string, news?: News) =>
      whileSwitching(async () => {
        forgetAccessToken();
        markStaff(false);
        await queries.cancelQueries();
        await carryNews(news, () => travel.go(path));
        await queries.resetQueries({ type: 'inactive' });
      }),
    [queries, travel],
  );

  const signOut = useCallback(
    async (path: string, news?: News) => {
      await whileSwitching(() => openApi('POST /auth/sign-out'));
      await enter(path, news);
    },
    [enter],
  );

  useEffect(() => {
    onRefusal((status) => {
      const here = pathBehind(location) ?? location.pathname + location.search + location.hash;
      const path = status === 401 ? signInPath(here) : '/expiredSubscription';
      signOut(path).catch(() => travel.go(path));
    });
  }, [signOut, travel]);

  useEffect(() => {
    if (!me && isSignedIn) return;
    const isStaff = can(actorOf(me), 'dashboard.use') || me?.withheldRole !== undefined;
    markStaff(isStaff, can(actorOf(me), 'articles.publish'), me?.isAdmin);
  }, [isSignedIn, me]);

  // When a pass starts or ends, the page that is open was made for the wrong audience.
  const readsPremium = me && can(actorOf(me), 'premium.read');
  useEffect(() => {
    if (readsPremium === undefined || readsPremium === (audience === 'passHolder')) return;
    void refresh();
    const timer = setInterval(() => void refresh(), retryMs);
    return () => clearInterval(timer);
  }, [audience, readsPremium, refresh]);

  useEffect(() => {
    if (isSignedIn) return;
    forgetAccessToken();
    void queries.resetQueries({ queryKey: ['me'] });
  }, [isSignedIn, queries]);

  const session = useMemo(
    () => ({ audience, me, actor: actorOf(me), refresh, enter, signOut }),
    [audience, me, refresh, enter, signOut],
  );
  return (
    <QueryClientProvider client={queries}>
      <SessionContext value={session}>{children}</SessionContext>
    </QueryClientProvider>
  );
}

function untilPassEnds(me: Me | undefined): number | false {
  return me?.subscriptionPeriod ? Math.min(me.passSecondsLeft * 1000 + 250, longestTimerMs) : false;
}
