import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { announce } from '#web/ui/popups.ts';

const name = 'publish';

/** Put it after the form's own button, which is the one that Enter presses. */
export function PublishButton({ className }: { className?: string }): ReactNode {
  return (
    <SubmitButton name={name} variant="secondary" className={className}>
      {t('Publish Now')}
    </SubmitButton>
  );
}

export function isPublishButton(submitter: HTMLElement | null): boolean {
  return submitter?.getAttribute('name') === name;
}

/** For somebody whose role was changed while their form was open. */
export function sayNotPublished(): void {
  void announce({
    kind: 'warning',
    title: t('Not published'),
    text: t('You can no longer publish without review. Your work is saved, and waits for an editor.'),
  });
}
