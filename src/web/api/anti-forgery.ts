/** It changes with the session. Undefined for a visitor. */
export function antiForgeryToken(): string | undefined {
  return /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
}
