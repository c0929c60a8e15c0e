import { antiForgeryToken } from '#web/api/anti-forgery.ts';

/** Back can bring a page out of the browser's memory after its reader has signed in or out. */
export function reloadIfRestoredForAnother(): void {
  const sessions = new Set([antiForgeryToken()]);
  addEventListener('pagehide', () => sessions.add(antiForgeryToken()));
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && sessions.add(antiForgeryToken()).size > 1) location.reload();
  });
}
