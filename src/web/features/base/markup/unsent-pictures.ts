import { useEffect, useSyncExternalStore } from 'react';

let unsent = 0;
const listeners = new Set<() => void>();

function count(change: number): void {
  unsent += change;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Called by a picture in the text while only this page has its file. */
export function useCountAsUnsent(isUnsent: boolean): void {
  useEffect(() => {
    if (!isUnsent) return undefined;
    count(1);
    return () => count(-1);
  }, [isUnsent]);
}

/** A draft cannot hold such a file, so leaving would lose it. */
export function useHasUnsentPicture(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => unsent > 0,
    () => false,
  );
}
