import type { Audience } from '#contract/choices.ts';

const tracking =
  /^(?:utm_\w+|fbclid|gclid|gbraid|wbraid|dclid|msclkid|twclid|ttclid|igshid|mc_[ce]id)(?:=|$)/;

/** Networks tag each reader's link differently, which would make a story that takes off miss the cache. */
export function pagePathOf(url: string): string {
  // A request line may hold a whole address, as one for a proxy does.
  const address = url.startsWith('/') ? url : url.replace(/^https?:\/\/[^/]*/i, '').replace(/^(?!\/)/, '/');
  const queryAt = address.indexOf('?');
  if (queryAt < 0) return address;
  const query = address
    .slice(queryAt + 1)
    .split('&')
    .filter((parameter) => !tracking.test(parameter))
    .join('&');
  return address.slice(0, queryAt) + (query && `?${query}`);
}

export function pageKey(audience: Audience, path: string): string {
  return `${audience} ${path}`;
}
