import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { UnsavedChanges } from './unsaved-changes.tsx';

/** Keeps a long form's button in view while there is something to save. */
export function SaveBar({ label, isDirty }: { label: string; isDirty: boolean }): ReactNode {
  return (
    <div
      data-save-bar
      className={clsx(
        'order-last flex items-center gap-4 border-t border-ink bg-paper py-3',
        isDirty && 'sticky bottom-0',
      )}
    >
      <SubmitButton>{label}</SubmitButton>
      {isDirty && <UnsavedChanges />}
    </div>
  );
}
