export function signInPath(from: string): string {
  return from === '/' ? '/signIn' : `/signIn?from=${encodeURIComponent(from)}`;
}

/** Where to go after signing in: always a path of this site. */
export function rememberedPath(search: URLSearchParams): string {
  const from = search.get('from') ?? '/';
  // Browsers read a backslash as a slash, and skip tabs and line breaks.
  return /^\/(?!\/)[^\\\s]*$/.test(from) && !/^\/[./]*\/\//.test(from) ? from : '/';
}
