import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import { measureForm } from '#contract/calls/moderation.ts';
import { msg, t } from '#contract/messages.ts';
import { measureKinds } from '#contract/moderation.ts';
import { api } from '#web/api/api.ts';
import { Choices } from '#web/shared/forms/choices.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { useRefresh } from './use-decisions.ts';

const words = {
  warned: { name: msg('Warn'), effect: msg('They are told, and it goes on their record.') },
  onApproval: { name: msg('Put on approval'), effect: msg('Each of their comments waits for a moderator.') },
  paused: {
    name: msg('Pause|a reader’s time out from commenting'),
    effect: msg('They cannot comment, like or report for a time.'),
  },
  barred: { name: msg('Bar'), effect: msg('They cannot comment, like or report until you lift it.') },
  lifted: { name: msg('Lift the restriction'), effect: msg('They comment as anybody else does.') },
};

const pauses = [1, 3, 7, 30, 90];

interface MeasureDialogProps {
  writerId: string;
  writerName: string;
  isRestricted?: boolean;
  onClose: () => void;
}

export function MeasureDialog({
  writerId,
  writerName,
  isRestricted,
  onClose,
}: MeasureDialogProps): ReactNode {
  const form = useZodForm(measureForm, { kind: isRestricted ? 'lifted' : 'warned', reason: '', days: '7' });
  const kind = useWatch({ control: form.control, name: 'kind' });
  const refresh = useRefresh();

  async function send(body: z.output<typeof measureForm>): Promise<void> {
    await api('POST /commenters/:id/measures', { params: { id: writerId }, body });
    onClose();
    toast(t('Done. {name} has been told.', { name: writerName }));
    void refresh();
  }

  return (
    <Dialog
      title={writerName}
      description={t('This concerns comments alone. Their account and any subscription stay as they are.')}
      onClose={onClose}
    >
      <KeptForm subject={`measure-${writerId}`} form={form} onSubmit={send}>
        <Choices
          label={t('What to do')}
          hint={t(words[kind].effect)}
          options={measureKinds.filter((each) => isRestricted || each !== 'lifted')}
          value={kind}
          onChoose={(chosen) => form.setValue('kind', chosen, { shouldDirty: true })}
        >
          {(option) => t(words[option].name)}
        </Choices>
        {kind === 'paused' && (
          <Select label={t('For how long')} {...form.register('days')}>
            {pauses.map((days) => (
              <option key={days} value={days}>
                {t('{days, plural, one {# day} other {# days}}', { days })}
              </option>
            ))}
          </Select>
        )}
        <TextArea
          label={t('Reason')}
          hint={t('They are told this, but not your name.')}
          rows={3}
          {...form.register('reason')}
        />
        <SubmitButton className="self-start">{t(words[kind].name)}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
