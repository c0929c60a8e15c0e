import { useEffectEvent, useLayoutEffect } from 'react';

const closers: (() => void)[] = [];

/**
 * Escape closes only what opened last, from the moment that it shows.
 * Radix starts listening a few renders later, and until then gives the key to the dialog beneath.
 */
export function useEscape(onEscape: () => void, isOpen = true): void {
  const close = useEffectEvent(onEscape);

  useLayoutEffect(() => {
    if (!isOpen) return;
    const closer = (): void => close();
    closers.push(closer);
    document.addEventListener('keydown', closeNewest, true);
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [isOpen]);
}

function closeNewest(event: KeyboardEvent): void {
  const close = closers.at(-1);
  if (!close || event.key !== 'Escape' || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  close();
}
