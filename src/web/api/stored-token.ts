const storageKey = 'access-token';

export function storeToken(token: string | undefined): void {
  try {
    if (token) localStorage.setItem(storageKey, token);
    else localStorage.removeItem(storageKey);
  } catch {
    // The copy in memory serves this tab.
  }
}
