import type { ReactNode } from 'react';
import { declineForm } from '#contract/calls/reader-letters.ts';
import { t } from '#contract/messages.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

interface DeclineLetterDialogProps {
  id: string;
  onDecline: (reason: string) => Promise<void>;
  onClose: () => void;
}

export function DeclineLetterDialog({ id, onDecline, onClose }: DeclineLetterDialogProps): ReactNode {
  const form = useZodForm(declineForm, { reason: '' });
  return (
    <Dialog title={t('Decline this letter')} onClose={onClose}>
      <KeptForm
        // verbatim: a key in the browser's storage
        subject={`declined letter ${id}`}
        form={form}
        onSubmit={({ reason }) => onDecline(reason)}
      >
        <TextArea
          label={t('Reason')}
          hint={t('Optional. The writer sees it beside their letter.')}
          {...form.register('reason')}
        />
        <SubmitButton className="self-start">{t('Decline')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
