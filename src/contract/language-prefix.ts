import { currentLanguage } from './language.ts';

/** What the addresses of the page's language start with. Undefined where the paper has only one language. */
export function currentPrefix(): string | undefined {
  return typeof document === 'undefined' ? currentLanguage().prefix : document.documentElement.dataset.prefix;
}

/** A path of this site, in the page's language. Any other address stays as it is. */
export function prefixed(path: string): string {
  const prefix = currentPrefix();
  return prefix && /^\/(?!\/|api\/)/.test(path) ? underPrefix(prefix, unprefixed(path)) : path;
}

/** The same for an address that an editor typed, which may name a language itself. */
export function typedHref(to: string): string {
  return /^\/[a-z]{2,3}\b/.test(to) ? to : prefixed(to);
}

/** The front page is `/es`, without a slash. */
export function underPrefix(prefix: string, path: string): string {
  return prefix ? prefix + path.replace(/^\/(?![^?#])/, '') : path;
}

/** The path as the router and the API know it. */
export function unprefixed(path: string, prefix = currentPrefix()): string {
  const rest = prefix && path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
  return rest === undefined || /^(?:[^/?#]|\/\/)/.test(rest) ? path : rest.replace(/^\/?/, '/');
}

/** Has a call answered in the page's language. */
export function withLanguage(call: string): string {
  if (currentPrefix() === undefined) return call;
  return `${call}${call.includes('?') ? '&' : '?'}lang=${currentLanguage().tag}`;
}
