import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { type FeeForm, feeForm } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { amountOf, priceOf } from '#contract/money.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { typedNumber } from '#web/shared/forms/typed-number.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

function typedAmount(currency: string): z.ZodType<number, string> {
  return z
    .string()
    .transform(typedNumber)
    .refine((fee) => fee < 1e12, { error: () => t('Fee must be a number, like 120 or 87.50'), abort: true })
    .refine((fee) => priceOf({ amount: amountOf(fee, currency), currency }) === fee, {
      error: () => t('Fee has more decimals than {currency} does', { currency: currency.toUpperCase() }),
    })
    .transform((fee) => amountOf(fee, currency))
    .pipe(feeForm.shape.amount);
}

export function FeeDialog({ currency, onClose }: { currency: string; onClose: () => void }): ReactNode {
  const form = useZodForm(feeForm.extend({ amount: typedAmount(currency) }), {
    article: '',
    amount: '',
    to: 'author',
  });
  const { revalidate } = useRevalidator();

  async function add(body: FeeForm): Promise<void> {
    await api('POST /storyFees', { body });
    await revalidate();
    onClose();
  }

  return (
    <Dialog size="small" title={t('Add a fee')} onClose={onClose}>
      <KeptForm subject="fee" form={form} onSubmit={add}>
        <TextField
          label={t('Link to the story')}
          hint={t('Open the live story, and copy its address.')}
          inputMode="url"
          {...form.register('article')}
        />
        <TextField
          label={t('Fee in {currency}', { currency: currency.toUpperCase() })}
          inputMode="decimal"
          {...form.register('amount')}
        />
        <Select label={t('Owed to')} hint={t('Several bylines get equal parts.')} {...form.register('to')}>
          <option value="author">{t('Its author')}</option>
          <option value="publisher">{t('Its publisher')}</option>
        </Select>
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>{t('Add the fee')}</SubmitButton>
        </div>
      </KeptForm>
    </Dialog>
  );
}
