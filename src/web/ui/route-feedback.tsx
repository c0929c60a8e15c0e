import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation, useNavigation } from 'react-router';

/** What a browser does by itself for a full page load: it shows progress, names the new page and starts at its top. */
export function RouteFeedback(): ReactNode {
  const { pathname } = useLocation();
  const isLoading = useNavigation().state !== 'idle';
  const announcer = useRef<HTMLParagraphElement>(null);
  const announced = useRef(pathname);

  useEffect(() => {
    if (announced.current === pathname) return;
    announced.current = pathname;
    if (announcer.current) announcer.current.textContent = document.title;
    const isFocusTaken = document.activeElement?.closest('[role$="dialog"], main :is(input, textarea)');
    if (!isFocusTaken) document.querySelector('main')?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      {isLoading && <div aria-hidden className="progress-line" />}
      <p ref={announcer} aria-live="polite" aria-atomic className="sr-only" />
    </>
  );
}
