import { redirect } from 'react-router';

/** Answers 301 unless the page was asked for by the address that it has now. */
export function requirePresentAddress(url: URL, path: string): void {
  // A proxy may change the case of an escape, which must not start a loop.
  const asked = url.pathname.replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase());
  if (asked !== path) throw redirect(path + url.search, 301);
}
