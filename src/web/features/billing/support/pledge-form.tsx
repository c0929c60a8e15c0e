import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import type { Pledge } from '#contract/calls/support.ts';
import { t } from '#contract/messages.ts';
import { amountFault, amountOf, formatMoney } from '#contract/money.ts';
import { currencyOf } from '#contract/plans.ts';
import { typedNumber } from '#web/shared/forms/typed-number.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { FieldGroup } from '#web/ui/form/field.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { useHydrated } from '#web/ui/use-hydrated.ts';

interface PledgeFormProps {
  /** False for somebody who gives monthly already. */
  offersMonthly: boolean;
  note: string;
  onPledge: (pledge: Pledge) => Promise<void>;
}

function faultOf(typed: string, currency: string): string | undefined {
  const price = typedNumber(typed);
  return Number.isNaN(price) ? t('Amount must be a number, like 4.50') : amountFault(price, currency);
}

/** It opens with what the address names, so that a choice outlasts a sign-in on the way. */
export function PledgeForm({ offersMonthly, note, onPledge }: PledgeFormProps): ReactNode {
  const { plans, support } = useSite();
  const [search] = useSearchParams();
  const currency = currencyOf(plans);
  const inWords = (price: number): string => formatMoney({ amount: amountOf(price, currency), currency });
  // The plans may have changed their currency since these were saved.
  const suggested = support.prices.filter((price) => !amountFault(price, currency));
  const opening = {
    price: search.get('price') ?? String(suggested[Math.floor((suggested.length - 1) / 2)] ?? ''),
    rhythm: offersMonthly && search.get('renews') === 'month' ? 'month' : 'once',
  };
  const priceRule = z.string().superRefine((typed, context) => {
    const message = faultOf(typed, currency);
    if (message) context.addIssue({ code: 'custom', message });
  });
  const form = useZodForm(z.object({ price: priceRule, rhythm: z.string() }), opening);
  const watched = useWatch({ control: form.control });
  // The watch starts too late for what was typed before the scripts came.
  const { price: typed = '', rhythm = 'once' } = useHydrated() ? form.getValues() : watched;
  const price = typedNumber(typed);

  function pledge(chosen: typeof opening): Promise<void> {
    return onPledge({
      price: typedNumber(chosen.price),
      renews: chosen.rhythm === 'month' ? 'month' : undefined,
    });
  }

  return (
    <Form form={form} onSubmit={pledge}>
      {offersMonthly && (
        <FieldGroup label={t('How often')}>
          <div className="flex gap-x-8">
            {Object.entries({ once: t('Once'), month: t('Monthly') }).map(([value, label]) => (
              <label key={value} className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
                <input
                  type="radio"
                  value={value}
                  defaultChecked={value === opening.rhythm}
                  className="size-5 flex-none accent-ink"
                  {...form.register('rhythm')}
                />
                {label}
              </label>
            ))}
          </div>
        </FieldGroup>
      )}
      <div role="group" aria-label={t('Suggested amounts')} className="flex flex-wrap gap-2 empty:hidden">
        {suggested.map((choice) => (
          <Button
            key={choice}
            variant={choice === price ? 'primary' : 'secondary'}
            aria-pressed={choice === price}
            className="grow"
            onClick={() => form.setValue('price', String(choice), { shouldValidate: true })}
          >
            {inWords(choice)}
          </Button>
        ))}
      </div>
      <TextField
        label={t('Amount in {currency}', { currency: currency.toUpperCase() })}
        inputMode="decimal"
        autoComplete="off"
        defaultValue={opening.price}
        {...form.register('price')}
      />
      <SubmitButton>
        {faultOf(typed, currency)
          ? t('Continue')
          : t('{renews, select, month {Continue with {amount} a month} other {Continue with {amount}}}', {
              renews: rhythm,
              amount: inWords(price),
            })}
      </SubmitButton>
      <p className="small-print">{note}</p>
    </Form>
  );
}
