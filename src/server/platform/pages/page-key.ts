import type { Language } from '#contract/language.ts';
import { parametersOfPage } from '#contract/page-parameters.ts';
import type { ViewerAudience } from '../http/viewer.ts';

const tracking = /^(?:utm_\w+|fbclid|gclid|gbraid|wbraid|dclid|msclkid|twclid|ttclid|igshid|mc_[ce]id)$/;

/** The path and query that were asked for, less the tags that networks add to each reader's link. */
export function addressIn(url: string): string {
  // A request line may hold a whole address, as one for a proxy does.
  const address = url.startsWith('/') ? url : url.replace(/^https?:\/\/[^/]*/i, '').replace(/^(?!\/)/, '/');
  return keepParameters(address, (name) => !tracking.test(name));
}

/** What is rendered for an address. A parameter that the page does not read must not make it miss the cache. */
export function pagePathOf(address: string): string {
  const queryAt = address.indexOf('?');
  const read = queryAt < 0 ? undefined : parametersOfPage(routeOf(address.slice(0, queryAt)));
  return read ? keepParameters(address, (name) => name === '_routes' || read.includes(name)) : address;
}

/** The front page answers whatever its query, so WordPress's `/?p=12` would never be found missing. */
export function mayNameOldPost(address: string): boolean {
  return address.startsWith('/?');
}

/** The browser's router asks for a page's data at its path and `.data`, and at `/_.data` for the front page. */
export function routeOf(path: string): string {
  return path.replace(/\?.*/s, '').replace(/(?:(?<=\/)_)?\.data$/, '');
}

export function pageKey(language: Language, audience: ViewerAudience, path: string): string {
  return `${language.tag}${language.prefix ?? ''} ${audience} ${path}`;
}

function keepParameters(address: string, isKept: (name: string) => boolean): string {
  const queryAt = address.indexOf('?');
  if (queryAt < 0) return address;
  const query = address
    .slice(queryAt + 1)
    .split('&')
    .filter((parameter) => [...new URLSearchParams(parameter).keys()].some(isKept))
    .join('&');
  return address.slice(0, queryAt) + (query && `?${query}`);
}
