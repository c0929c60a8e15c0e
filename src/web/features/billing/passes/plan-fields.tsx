import type { ReactNode } from 'react';
import { type UseFormRegisterReturn, type UseFormReturn, useWatch } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { DomainField } from '#web/features/billing/offers/domain-field.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { LengthFields } from './length-fields.tsx';
import type { PlanValues, TypedPlan } from './plan-values.ts';

interface PlanFieldsProps {
  form: Pick<UseFormReturn<PlanValues, unknown, unknown>, 'register' | 'control' | 'setValue'>;
  index: number;
  /** Fills the server's HTML, so that no field is empty until the scripts arrive. */
  saved: TypedPlan;
  currency: string;
}

export function PlanFields({ form, index, saved, currency }: PlanFieldsProps): ReactNode {
  const { register, control, setValue } = form;
  const renews = useWatch({ control, name: `plans.${index}.renews` });

  /** The length or the trial is about to be hidden, where a fault in it could not be mended. */
  function restoreLength(): void {
    setValue(`plans.${index}.length`, saved.length);
    setValue(`plans.${index}.trialDays`, saved.trialDays);
  }

  function field(name: keyof TypedPlan): UseFormRegisterReturn & { defaultValue?: string | number } {
    return { defaultValue: saved[name], ...register(`plans.${index}.${name}`) };
  }

  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField label={t('Label')} autoComplete="off" {...field('label')} />
      <TextField label={t('Tier')} autoComplete="off" {...field('tier')} />
      <TextField
        label={t('Price in {currency}', { currency: currency.toUpperCase() })}
        inputMode="decimal"
        autoComplete="off"
        {...field('price')}
      />
      <Select
        label={t('Paid|how often a plan is paid for')}
        defaultValue={saved.renews}
        {...register(`plans.${index}.renews`, { onChange: restoreLength })}
      >
        <option value="">{t('Once, as a pass')}</option>
        <option value="month">{t('Every month, as a subscription')}</option>
        <option value="year">{t('Every year, as a subscription')}</option>
      </Select>
      <TextArea label={t('Features')} hint={t('One on each line.')} rows={3} {...field('features')} />
      <div className="flex flex-col gap-4">
        {!renews && <LengthFields length={field('length')} unit={field('unit')} />}
        {renews && (
          <TextField
            label={t('Free days')}
            inputMode="numeric"
            autoComplete="off"
            hint={t('A trial, one to a reader. Leave it empty for none.')}
            {...field('trialDays')}
          />
        )}
        <TextField label={t('Button')} autoComplete="off" {...field('button')} />
      </div>
      <DomainField {...field('domain')} />
    </div>
  );
}
