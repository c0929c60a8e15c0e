import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

// verbatim: a CSS selector
const rowSelector = '[data-row], tbody tr';

/**
 * A decision often removes the very button that made it. The focus then moves to that button's row, or to the
 * row that took its place, and not to the top of the page. A row is a table's, or has `data-row`.
 */
export function useKeptPlace(): RefObject<HTMLElement | null> {
  const region = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => (region.current ? keepPlaceIn(region.current) : undefined), [pathname]);
  return region;
}

function keepPlaceIn(region: HTMLElement): () => void {
  const rows = (): HTMLElement[] => [...region.querySelectorAll<HTMLElement>(rowSelector)];
  let place: { control: HTMLElement; row: HTMLElement; above: HTMLElement[] } | undefined;

  function remember({ target, relatedTarget }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    // A closing dialog falls back on the region when it cannot find what opened it.
    if (target === region && !relatedTarget) {
      return place?.control.isConnected ? place.control.focus({ preventScroll: true }) : restore();
    }
    const row = target.closest<HTMLElement>(rowSelector);
    place = row ? { control: target, row, above: rows().slice(0, rows().indexOf(row)) } : undefined;
  }

  function restore(): void {
    const isFocusLost = document.activeElement === document.body || document.activeElement === region;
    if (!place || place.control.isConnected || !isFocusLost) return;
    // A bulk action also removes rows above it.
    const index = place.above.filter(({ isConnected }) => isConnected).length;
    const row = place.row.isConnected ? place.row : (rows()[index] ?? rows().at(-1));
    if (row) row.tabIndex = -1;
    (row ?? region).focus({ preventScroll: true });
  }

  const changes = new MutationObserver(restore);
  changes.observe(region, { childList: true, subtree: true });
  region.addEventListener('focusin', remember);
  return () => {
    changes.disconnect();
    region.removeEventListener('focusin', remember);
  };
}
