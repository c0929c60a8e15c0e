import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { passLength } from '#contract/calls/plans.ts';
import type { ReaderFilter } from '#contract/calls/readers.ts';
import { t } from '#contract/messages.ts';
import { mostPassLetters } from '#contract/readers.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { LengthFields } from '#web/features/billing/passes/length-fields.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';

interface GivePassesProps {
  recipients: { userIds: string[] } | { filter: ReaderFilter };
  count: number;
  onGiven: () => void;
  onClose: () => void;
}

const passesForm = passLength.extend({ sendsMail: z.boolean() });

export function GivePassesDialog({ recipients, count, onGiven, onClose }: GivePassesProps): ReactNode {
  const form = useZodForm(passesForm, { length: '30', unit: 'day', sendsMail: false });
  const { revalidate } = useRevalidator();
  const canMail = useSite().mail !== 'off' && count <= mostPassLetters;

  async function give(fields: z.output<typeof passesForm>): Promise<void> {
    const body = { ...fields, ...recipients, sendsMail: canMail && fields.sendsMail, seenCount: count };
    const { insertedCount } = await api('POST /readers/passes', { body }).catch(async (error: unknown) => {
      // The dialog then names the present number, and can be sent again.
      if (error instanceof ApiError && error.status === 409) await revalidate();
      throw error;
    });
    onGiven();
    onClose();
    toast(
      t('{count, plural, one {# reader was} other {# readers were}} given a pass.', { count: insertedCount }),
    );
    await revalidate();
  }

  return (
    <Dialog
      size="small"
      title={t('{count, plural, one {Give a pass to # reader} other {Give passes to # readers}}', { count })}
      description={t(
        'Each starts at once, or when the reader’s present access ends. A subscription goes on charging meanwhile.',
      )}
      onClose={onClose}
    >
      <Form form={form} onSubmit={give}>
        <LengthFields length={form.register('length')} unit={form.register('unit')} />
        {canMail ? (
          <Checkbox label={t('Tell them by mail')} {...form.register('sendsMail')} />
        ) : (
          <p className="small-print">{t('No mail is sent.')}</p>
        )}
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>
            {t('{count, plural, one {Give # pass} other {Give # passes}}', { count })}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
