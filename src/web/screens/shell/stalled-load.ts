import { type DataStrategyResult, isRouteErrorResponse, type MiddlewareFunction } from 'react-router';

/** `data` can be asked for again. A `script` cannot: a browser remembers that its import failed. */
type Stall = 'data' | 'script';

type Results = Record<string, DataStrategyResult>;

const listeners = new Set<() => void>();
let stall: Stall | undefined;

/** Leaves the open page standing, with all that is typed in it, when the next one's data does not come. */
export const holdWhileUnreachable: MiddlewareFunction<Results> = async ({ request }, next) => {
  const { signal, url } = request;
  if (stall === 'data') setStall(undefined);
  if (isOnSameDeskScreen(new URL(url))) return next();
  const loading = new AbortController();
  holdRouterReloads(loading.signal);
  const results = await next().finally(() => loading.abort());
  if (signal.aborted || !Object.values(results).some(isOutage)) return results;
  setStall(stall ?? 'data');
  // The router aborts this load when the next one starts.
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  return results;
};

/** The router reloads the page when a route's script does not come, which offline ends on the browser's error page. */
function holdRouterReloads(signal: AbortSignal): void {
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener(
    'navigate',
    (event) => {
      if (!('navigationType' in event) || event.navigationType !== 'reload') return;
      event.preventDefault();
      setStall('script');
    },
    { signal },
  );
}

export function currentStall(): Stall | undefined {
  return stall;
}

export function watchStall(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setStall(next: Stall | undefined): void {
  stall = next;
  for (const listener of listeners) listener();
}

/** The dashboard's screens report their own failures, inside its menu. */
function isOnSameDeskScreen({ pathname }: URL): boolean {
  return pathname.startsWith('/dashboard/') && pathname === location.pathname;
}

function isOutage({ type, result }: DataStrategyResult): boolean {
  if (type !== 'error') return false;
  return result instanceof TypeError || (isRouteErrorResponse(result) && result.status > 500);
}
