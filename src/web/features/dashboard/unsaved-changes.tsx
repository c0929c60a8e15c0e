import { type ReactNode, useEffect } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { confirm } from '#web/ui/popups.ts';

/** Render it while a form holds something that leaving would lose. */
export function UnsavedChanges(): ReactNode {
  const blocker = useBlocker(({ nextLocation }) => nextLocation.pathname !== '/signIn');
  useBeforeUnload(askFirst);

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void confirmLeaving().then((leaves) => (leaves ? blocker.proceed() : blocker.reset()));
  }, [blocker]);

  return <span className="small-print">Unsaved changes</span>;
}

export function confirmLeaving(): Promise<boolean> {
  return confirm({
    title: 'Leave without saving?',
    text: 'Your changes on this page will be lost.',
    confirmLabel: 'Leave',
    cancelLabel: 'Stay',
  });
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}
