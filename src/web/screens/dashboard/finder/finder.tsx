import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { setFinderOpen, useIsFinderOpen } from '#web/shared/desk/finder-state.ts';
import { toast } from '#web/ui/popups.ts';
import type { FinderDialog } from './finder-dialog.tsx';

/** Hears the shortcut for staff. Their dialog is fetched ahead, so that no letter typed after it is lost. */
export function Finder({ actor }: { actor: Actor | undefined }): ReactNode {
  const isStaff = can(actor, 'dashboard.use');
  const isOpen = useIsFinderOpen();
  const [loaded, setLoaded] = useState<{ FinderDialog: typeof FinderDialog }>();

  useEffect(() => {
    if (!isStaff) return;
    addEventListener('keydown', followShortcut);
    return () => {
      removeEventListener('keydown', followShortcut);
      setFinderOpen(false);
    };
  }, [isStaff]);

  useEffect(() => {
    if (!isStaff) return;
    import('./finder-dialog.tsx').then(setLoaded, () => {
      if (isOpen) toast(t('This could not be loaded. Please reload the page.'), 'error');
      setFinderOpen(false);
    });
  }, [isStaff, isOpen]);

  return (
    actor && isOpen && loaded && <loaded.FinderDialog actor={actor} onClose={() => setFinderOpen(false)} />
  );
}

/** In a story's text the same keys may already have made a link. */
function followShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
  if (!(ctrlKey || metaKey) || key.toLowerCase() !== 'k' || shiftKey || altKey || defaultPrevented) return;
  event.preventDefault();
  setFinderOpen(true);
}
