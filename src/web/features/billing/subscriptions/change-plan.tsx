import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { priceInWords } from '#contract/rhythms.ts';
import { timeOfMove } from '#contract/subscriptions.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { usePageFacts, useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { usePriceCheck } from './use-price-check.ts';
import { useChangeSubscription } from './use-subscription.ts';

const choice = z.object({ plan: z.string() });

/** Nothing where there is no other plan to move to. Stripe cannot change a subscription's currency. */
export function ChangePlan({ subscription }: { subscription: Subscription }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const others = useSite().plans.filter(
    ({ renews, value, currency }) =>
      renews && value !== subscription.plan && currency === subscription.currency,
  );
  const change = useChangeSubscription('plan');
  if (subscription.nextPlanLabel !== null && !subscription.endsAt) {
    const keep = (): Promise<void> =>
      change(api('PATCH /subscription', { body: { plan: subscription.plan } }));
    return <ActionButton action={keep}>{t('Keep this plan')}</ActionButton>;
  }
  if (others.length === 0) return null;
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setIsOpen(true)}>
        {t('Change plan')}
      </Button>
      <Dialog open={isOpen} size="small" title={t('Change plan')} onClose={close}>
        <PlanForm subscription={subscription} plans={others} onDone={close} />
      </Dialog>
    </>
  );
}

interface PlanFormProps {
  subscription: Subscription;
  plans: Plan[];
  onDone: () => void;
}

function PlanForm({ subscription, plans, onDone }: PlanFormProps): ReactNode {
  const form = useZodForm(choice, { plan: plans[0]?.value });
  const chosen = useWatch({ control: form.control, name: 'plan' });
  const { now } = usePageFacts();
  const dates = useDates();
  const movesAt = timeOfMove(subscription, plans.find(({ value }) => value === chosen)?.renews, now);
  const terms = joinSentences(
    movesAt
      ? t('The new plan starts on {date}, as your paid year ends. Nothing is charged until then.', {
          date: dates.long(movesAt),
        })
      : subscription.status === 'trialing'
        ? t('The new plan starts now, and is first charged when your trial ends.')
        : t(
            'The new plan starts now, and is charged now. What is left of your present one counts towards it.',
          ),
    t('Any discount or earlier price ends with the change.'),
    subscription.endsAt !== null && t('Your subscription will renew again.'),
  );
  const change = useChangeSubscription('plan');
  const checkPrice = usePriceCheck();

  async function move(body: z.output<typeof choice>): Promise<void> {
    await checkPrice(plans.find(({ value }) => value === body.plan));
    await change(api('PATCH /subscription', { body }));
    onDone();
    toast(movesAt ? t('Your plan will change as your paid year ends.') : t('Your plan has been changed.'));
  }

  return (
    <Form form={form} onSubmit={move}>
      <Select label={t('New plan')} hint={terms} {...form.register('plan')}>
        {plans.map((plan) => (
          <option
            key={plan.value}
            value={plan.value}
          >{`${localName(plan.label)} – ${priceInWords(plan)}`}</option>
        ))}
      </Select>
      <SubmitButton>{t('Move to this plan')}</SubmitButton>
    </Form>
  );
}
