import { type DataStrategyResult, isRouteErrorResponse, type MiddlewareFunction } from 'react-router';
import { unprefixed } from '#contract/language-prefix.ts';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';

/** `data` can be asked for again. A `script` cannot: a browser remembers that its import failed. */
type Stall = 'data' | 'script';

type Results = Record<string, DataStrategyResult>;

const listeners = new Set<() => void>();
let stall: Stall | undefined;

/** Leaves the open page standing, with all that is typed in it, when the next one's data does not come. */
export const holdWhileUnreachable: MiddlewareFunction<Results> = async ({ request }, next) => {
  const { signal, url } = request;
  if (stall === 'data') setStall(undefined);
  if (matchReadingAddress(new URL(url).pathname)) return holdForReadingPage(signal);
  if (isOnSameDeskScreen(new URL(url))) return next();
  const loading = new AbortController();
  holdRouterReloads(loading.signal, () => setStall('script'));
  const results = await next().finally(() => loading.abort());
  if (signal.aborted || !Object.values(results).some(isOutage)) return results;
  setStall(stall ?? 'data');
  await untilAborted(signal);
  return results;
};

/** `LeaveForReadingPage` loads it as a document, and the router must stand still meanwhile. */
async function holdForReadingPage(signal: AbortSignal): Promise<Results> {
  const holding = new AbortController();
  holdRouterReloads(holding.signal);
  addEventListener('pagehide', () => holding.abort(), { signal });
  await untilAborted(signal);
  holding.abort();
  return {};
}

/** The router aborts a load when the next one starts. */
function untilAborted(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => signal.addEventListener('abort', resolve));
}

/** The router reloads the page when a route's script does not come, which offline ends on the browser's error page. */
function holdRouterReloads(signal: AbortSignal, onHeld?: () => void): void {
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener(
    'navigate',
    (event) => {
      if (!('navigationType' in event) || event.navigationType !== 'reload') return;
      event.preventDefault();
      onHeld?.();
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
  return unprefixed(pathname).startsWith('/dashboard/') && pathname === location.pathname;
}

function isOutage({ type, result }: DataStrategyResult): boolean {
  if (type !== 'error') return false;
  return result instanceof TypeError || (isRouteErrorResponse(result) && result.status > 500);
}
