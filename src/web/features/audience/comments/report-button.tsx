import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { reportForm } from '#contract/calls/moderation.ts';
import { t } from '#contract/messages.ts';
import { reportReasonNames, reportReasons } from '#contract/moderation.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';

export function ReportButton({ commentId }: { commentId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="text" size="small" className="ms-auto text-muted!" onClick={() => setOpen(true)}>
        {t('Report')}
      </Button>
      {isOpen && <ReportDialog id={commentId} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const form = useZodForm(reportForm, { note: '' });

  async function send(body: z.output<typeof reportForm>): Promise<void> {
    await api('PUT /comments/:id/report', { params: { id }, body });
    onClose();
    toast(t('Thank you. The moderators have your report.'));
  }

  return (
    <Dialog
      title={t('Report this comment')}
      description={t('Its writer is not told who reported it.')}
      size="small"
      onClose={onClose}
    >
      <KeptForm subject={`report-${id}`} form={form} onSubmit={send}>
        <Select
          label={t('What is wrong with it?')}
          placeholder={t('Choose a reason')}
          {...form.register('reason')}
        >
          {reportReasons.map((reason) => (
            <option key={reason} value={reason}>
              {t(reportReasonNames[reason])}
            </option>
          ))}
        </Select>
        <TextArea label={t('Note')} hint={t('Optional.')} rows={3} {...form.register('note')} />
        <SubmitButton className="self-start">{t('Send report')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
