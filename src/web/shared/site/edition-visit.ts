import { editionMark } from '#contract/edition-mark.ts';
import { antiForgeryToken } from '#web/api/anti-forgery.ts';

const storageKey = 'edition';

/** Counts an arrival from a letter's link. Only this tab remembers it, so that a purchase can count too. */
export function noteEditionVisit(): void {
  const id = new URLSearchParams(location.search).get(editionMark) ?? '';
  if (!/^\w{1,40}$/.test(id) || id === visitedEdition()) return;
  const token = antiForgeryToken();
  // Not through `api`, which would bring the catalogue with it. The reader has asked for nothing, so a failure is silent.
  fetch(`/api/editions/${id}/visit`, {
    method: 'PATCH',
    headers: token ? { 'X-XSRF-TOKEN': token } : {},
    keepalive: true,
  }).catch(() => undefined);
  try {
    sessionStorage.setItem(storageKey, id);
  } catch {
    // A purchase then counts for no edition.
  }
}

export function visitedEdition(): string | undefined {
  try {
    return sessionStorage.getItem(storageKey) ?? undefined;
  } catch {
    return undefined;
  }
}
