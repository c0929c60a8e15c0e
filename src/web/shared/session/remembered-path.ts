import { unprefixed } from '#contract/language-prefix.ts';

/** `path`, with the page to return to afterwards. */
export function remembering(path: string, from: string): string {
  const page = unprefixed(from);
  return page === '/' ? path : `${path}?from=${encodeURIComponent(page)}`;
}

export function signInPath(from: string): string {
  return remembering('/signIn', from);
}

/** The page that asks for the second factor. */
export function signInCodePath(from: string): string {
  return remembering('/signIn/code', from);
}

/** Where somebody who is at a way in already was heading. Undefined on any other page. */
export function pathBehind({ pathname, search }: { pathname: string; search: string }): string | undefined {
  const isWayIn = /^\/(signIn|signIn\/code|signUp|forgotPassword)$/.test(unprefixed(pathname));
  return isWayIn ? rememberedPath(new URLSearchParams(search)) : undefined;
}

/** Where to go after signing in or paying: always a path of this site. */
export function rememberedPath(search: URLSearchParams): string {
  return pathOnThisSite(search.get('from') ?? '/');
}

export function pathOnThisSite(given: string): string {
  const from = unprefixed(given);
  // Browsers read a backslash as a slash, and skip tabs and line breaks.
  if (!/^\/(?!\/)[^\\\s]*$/.test(from)) return '/';
  // Parsing settles dot segments, and escapes what a Location header cannot hold.
  const { pathname, search: query, hash } = new URL(from, 'https://site.invalid');
  return pathname.startsWith('//') ? '/' : pathname + query + hash;
}
