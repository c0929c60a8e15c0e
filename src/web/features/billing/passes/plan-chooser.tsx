import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router';
import { z } from 'zod';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { priceInWords } from '#contract/rhythms.ts';
import { DealPreview } from '#web/features/billing/offers/deal-terms.tsx';
import { useDeal } from '#web/features/billing/offers/use-deal.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { checkoutPath } from './checkout-address.ts';
import { PlanSummary } from './plan-summary.tsx';

const choice = z.object({ plan: z.string() });

export function PlanChooser(): ReactNode {
  const { plans } = useSite();
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const asked = plans.find(({ value }) => value === search.get('plan'));
  const passes = plans.filter(({ renews }) => !renews);
  const suggested = asked ?? passes[Math.floor(passes.length / 2)] ?? plans[0];
  const form = useZodForm(choice, { plan: suggested?.value });
  const chosenValue = useWatch({ control: form.control, name: 'plan' });
  const chosen = plans.find(({ value }) => value === chosenValue);
  const deal = useDeal(chosen);

  async function proceed(state: z.output<typeof choice>): Promise<void> {
    await navigate(checkoutPath('/payment', state.plan, search), { state });
  }

  return (
    <Form form={form} onSubmit={proceed} className="gap-6">
      {search.has('plan') && !asked && (
        <Notice title={t('The plan that you chose is no longer on sale.')}>
          {t('Please choose another.')}
        </Notice>
      )}
      <Select label={t('Plan')} defaultValue={suggested?.value} {...form.register('plan')}>
        {plans.map((plan) => (
          <option key={plan.value} value={plan.value}>
            {`${localName(plan.label)} (${localName(plan.tier)}) – ${priceInWords(plan)}`}
          </option>
        ))}
      </Select>
      {chosen && (
        <div aria-live="polite">
          <PlanSummary plan={chosen} />
          <ul className="mt-4 flex flex-wrap gap-x-6 gap-y-2 text-sm">
            {chosen.features.map((feature) => (
              <li key={feature} className="flex items-center gap-2">
                <Check size={16} className="text-accent" /> {localName(feature)}
              </li>
            ))}
          </ul>
        </div>
      )}
      <DealPreview deal={deal} />
      <SubmitButton>{t('Proceed to Payment')}</SubmitButton>
    </Form>
  );
}
