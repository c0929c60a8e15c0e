import type { Answer } from '#contract/api.ts';
import { antiForgeryToken } from '#web/api/anti-forgery.ts';
import { randomId } from '#web/api/random-id.ts';

/** Counts this opening of an article, and shows the count, which is newer than a cached page's. */
export function countView(): void {
  const count = document.querySelector<HTMLElement>('[data-views-of]');
  if (!count) return;
  const { viewsOf: id, gift } = count.dataset;
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // The referrer outlasts a reload and Back, and neither must pass for a new reader.
  const isReturn = load?.type === 'reload' || load?.type === 'back_forward';
  const referrer = isReturn ? undefined : document.referrer.split('/')[2];
  const token = antiForgeryToken();

  // Not through `api`, which would bring the catalogue with it.
  fetch(`/api/approvedArticles/${id}/view${referrer ? `?referrer=${encodeURIComponent(referrer)}` : ''}`, {
    method: 'PATCH',
    headers: { 'Content-Type': 'application/json', ...(token && { 'X-XSRF-TOKEN': token }) },
    body: JSON.stringify({ gift, visit: isReturn ? undefined : randomId() }),
  })
    .then(async (response) => {
      if (!response.ok) return;
      count.textContent = (
        (await response.json()) as Answer<'PATCH /approvedArticles/:id/view'>
      ).viewsInWords;
    })
    // The reader asked for nothing and has lost nothing: the page's own count stands.
    .catch(() => undefined);
}
