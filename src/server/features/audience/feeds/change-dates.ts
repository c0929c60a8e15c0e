import { LRUCache } from 'lru-cache';
import type { Clock } from '#server/platform/clock.ts';
import type { RenderedPage } from '#server/platform/pages/rendered-page.ts';

/**
 * Gives a file a `Last-Modified`: when this process first made it as it is now.
 * The date of its newest article would miss a removal, or a text that became premium.
 */
export function changeDates(clock: Clock): (key: string, page: RenderedPage) => RenderedPage {
  const changes = new LRUCache<string, { etag: string; at: number }>({ max: 5_000 });
  return (key, page) => {
    const last = changes.get(key);
    // The header counts whole seconds, and two versions must never share one.
    const at = last?.etag === page.etag ? last.at : Math.max(clock.now().getTime(), (last?.at ?? 0) + 1000);
    changes.set(key, { etag: page.etag, at });
    return { ...page, headers: { ...page.headers, 'last-modified': new Date(at).toUTCString() } };
  };
}
