import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { type ShareForm as Share, shareForm } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { confirm, toast } from '#web/ui/popups.ts';

export function ShareForm({ share }: { share: Share | null }): ReactNode {
  const form = useZodForm(shareForm, {
    percent: String(share?.percent ?? ''),
    among: share?.among ?? 'publishers',
  });
  const { revalidate } = useRevalidator();

  async function save(body: Share): Promise<void> {
    await api('PUT /revenueShare', { body });
    form.reset({ ...body, percent: String(body.percent) }, { keepFieldsRef: true });
    toast(t('The share is saved.'));
    await revalidate();
  }

  async function stop(): Promise<void> {
    const isSure = await confirm({
      title: t('Stop sharing the revenue?'),
      text: t(
        'This month gets no statements, and its fees wait until you share again. Closed statements stay.',
      ),
      confirmLabel: t('Yes, stop'),
    });
    if (!isSure) return;
    await api('DELETE /revenueShare');
    await revalidate();
  }

  return (
    <DeskSection
      title={t('The share')}
      note={
        share
          ? t('A change applies to every month that is not closed.')
          : t('Each month’s pool is divided by what paying readers read. This month is the first.')
      }
    >
      <KeptForm subject="share" form={form} onSubmit={save}>
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField
            label={t('Share of net revenue (%)')}
            hint={t(
              'Net is less refunds, disputes and tax, and before card fees. Reader support is not shared.',
            )}
            inputMode="numeric"
            {...form.register('percent')}
          />
          <Select label={t('Divided among')} {...form.register('among')}>
            <option value="publishers">{t('Publishers')}</option>
            <option value="authors">{t('Authors')}</option>
          </Select>
        </div>
        <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
          <SubmitButton variant={share ? 'secondary' : 'primary'}>
            {share ? t('Save the share') : t('Start sharing')}
          </SubmitButton>
          {share && (
            <ActionButton variant="text" action={stop}>
              {t('Stop sharing')}
            </ActionButton>
          )}
        </div>
      </KeptForm>
    </DeskSection>
  );
}
