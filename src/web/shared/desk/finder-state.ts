import { useSyncExternalStore } from 'react';

// The finder joins several groups of features, so a button in one of them can only ask for it.
const listeners = new Set<() => void>();
let isOpen = false;

export function setFinderOpen(wanted: boolean): void {
  isOpen = wanted;
  for (const listener of listeners) listener();
}

export function useIsFinderOpen(): boolean {
  return useSyncExternalStore(
    watch,
    () => isOpen,
    () => false,
  );
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
