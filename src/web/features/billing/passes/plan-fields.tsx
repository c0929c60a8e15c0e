import type { ReactNode } from 'react';
import type { UseFormRegister, UseFormRegisterReturn } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { LengthFields } from './length-fields.tsx';
import type { PlanValues, TypedPlan } from './plan-values.ts';

interface PlanFieldsProps {
  register: UseFormRegister<PlanValues>;
  index: number;
  /** Fills the server's HTML, so that no field is empty until the scripts arrive. */
  saved: TypedPlan;
  currency: string;
}

export function PlanFields({ register, index, saved, currency }: PlanFieldsProps): ReactNode {
  function field(name: keyof TypedPlan): UseFormRegisterReturn & { defaultValue: string | number } {
    return { defaultValue: saved[name] ?? '', ...register(`plans.${index}.${name}`) };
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
      <LengthFields length={field('length')} unit={field('unit')} />
      <TextArea label={t('Features')} hint={t('One on each line.')} rows={3} {...field('features')} />
      <TextField label={t('Button')} autoComplete="off" {...field('button')} />
    </div>
  );
}
