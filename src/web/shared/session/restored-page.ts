import { antiForgeryToken } from '#web/api/anti-forgery.ts';

/** Back can bring a page out of the browser's memory after its reader has signed in or out. */
export function reloadIfRestoredForAnother(): void {
  const session = antiForgeryToken();
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && antiForgeryToken() !== session) location.reload();
  });
}
