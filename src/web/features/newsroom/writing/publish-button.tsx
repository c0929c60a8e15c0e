import type { ReactNode } from 'react';
import { SubmitButton } from '#web/ui/form/form.tsx';

const name = 'publish';

/** Put it after the form's own button, which is the one that Enter presses. */
export function PublishButton({ className }: { className?: string }): ReactNode {
  return (
    <SubmitButton name={name} variant="secondary" className={className}>
      Publish Now
    </SubmitButton>
  );
}

export function isPublishButton(submitter: HTMLElement | null): boolean {
  return submitter?.getAttribute('name') === name;
}
