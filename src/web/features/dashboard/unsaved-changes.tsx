import type { ReactNode } from 'react';
import { confirm } from '#web/ui/popups.ts';
import { useLeaveGuard } from './use-leave-guard.ts';

/** Render it while a form holds something that leaving would lose. */
export function UnsavedChanges(): ReactNode {
  useLeaveGuard(confirmLeaving);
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
