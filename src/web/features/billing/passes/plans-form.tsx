import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, useWatch } from 'react-hook-form';
import { mostPlans, type Offer, type PriceList } from '#contract/calls/plans.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import type { IsSameEntry } from '#web/shared/forms/merge-edits.ts';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Button } from '#web/ui/button.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PlanFields } from './plan-fields.tsx';
import { blankPlan, type PlanValues, planValues, valuesOfPlans } from './plan-values.ts';
import { TaxSwitch } from './tax-switch.tsx';

interface NamedCurrency {
  code: string;
  name: string;
}

export interface PlansFormProps {
  offer: Offer;
  currencies: NamedCurrency[];
}

async function readPlans(): Promise<{ values: PlanValues; version: string }> {
  const { plans, version } = await api('GET /plans');
  return { values: valuesOfPlans(plans), version };
}

/** A plan has no value until it is saved. */
const isSamePlan: IsSameEntry = (one, other) =>
  one.value && other.value ? one.value === other.value : one.label === other.label;

export function PlansForm({ offer, currencies }: PlansFormProps): ReactNode {
  const saved = valuesOfPlans(offer.plans);
  const form = useZodForm(planValues, saved);
  const { fields, append, move, remove } = useFieldArray({ control: form.control, name: 'plans' });
  const currency = useWatch({ control: form.control, name: 'currency' });
  const hasRenewing = useWatch({ control: form.control, name: 'plans' }).some(({ renews }) => renews);
  const guarded = useGuardedSave(form, { version: offer.version, read: readPlans, isSameEntry: isSamePlan });

  function save(body: PriceList): Promise<void> {
    return guarded(async (seenVersion) => {
      await api('PUT /plans', { body: { ...body, seenVersion } });
      return readPlans();
    });
  }

  /** The focus goes with the plan, whose button is gone once it is the first. */
  function moveUp(index: number): void {
    flushSync(() => move(index, index - 1));
    form.setFocus(`plans.${index - 1}.label`);
  }

  return (
    <KeptForm subject="plans" isSameEntry={isSamePlan} form={form} onSubmit={save}>
      <DeskSection title={t('Currency')} note={t('Every plan is sold in it.')}>
        <Select label={t('Currency')} defaultValue={saved.currency} {...form.register('currency')}>
          {currencies.map(({ code, name }) => (
            <option key={code} value={code}>{`${code.toUpperCase()} – ${name}`}</option>
          ))}
        </Select>
        {currency !== saved.currency && (
          <Notice>{t('Prices are not converted. Check each one before you save.')}</Notice>
        )}
      </DeskSection>
      {fields.map((plan, index) => (
        <div key={plan.id} data-row>
          <DeskSection title={t('Plan {number}', { number: index + 1 })}>
            <PlanFields form={form} index={index} saved={plan} currency={currency} />
            {fields.length > 1 && (
              <div className="flex flex-wrap gap-2">
                <Button variant="secondary" size="small" onClick={() => remove(index)}>
                  {t('Remove plan {number}', { number: index + 1 })}
                </Button>
                {index > 0 && (
                  <Button variant="secondary" size="small" onClick={() => moveUp(index)}>
                    {t('Move plan {number} up', { number: index + 1 })}
                  </Button>
                )}
              </div>
            )}
          </DeskSection>
        </div>
      ))}
      <DeskSection title={t('Another plan')} note={t('You can offer up to {count}.', { count: mostPlans })}>
        <Button
          variant="secondary"
          className="self-start"
          disabled={fields.length >= mostPlans}
          onClick={() => append(blankPlan(), { focusName: `plans.${fields.length}.label` })}
        >
          {t('Add a plan')}
        </Button>
      </DeskSection>
      <TaxSwitch hasRenewing={hasRenewing} />
      <SaveBar label={t('Save plans')} isDirty={form.formState.isDirty} />
    </KeptForm>
  );
}
