import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { type GroupOrder, groupOrder } from '#contract/calls/groups.ts';
import type { StartedSubscription, Subscription } from '#contract/calls/subscriptions.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { SubscriptionPayment } from '#web/features/billing/subscriptions/subscription-payment.tsx';
import { usePriceCheck } from '#web/features/billing/subscriptions/use-price-check.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Button } from '#web/ui/button.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { SeatTotal } from './seat-total.tsx';

/** `unpaid` is an order that was left at its checkout. */
export function BuySeats({ plans, unpaid }: { plans: Plan[]; unpaid?: Subscription }): ReactNode {
  const opening = plans.find(({ value }) => value === unpaid?.plan) ?? plans[0];
  const form = useZodForm(groupOrder, { plan: opening?.value, seats: String(unpaid?.quantity ?? 5) });
  const checkPrice = usePriceCheck();
  const typed = useWatch({ control: form.control });
  const [started, setStarted] = useState<StartedSubscription>();
  const plan = plans.find(({ value }) => value === typed.plan);
  const total = plan && <SeatTotal price={plan} typed={typed.seats} />;

  async function start(body: GroupOrder): Promise<void> {
    await checkPrice(plan);
    setStarted(await api('POST /group', { body }));
  }

  if (started) {
    return (
      <div className="flex flex-col gap-5">
        {total}
        <SubscriptionPayment started={started} purpose="group" />
        <Button variant="text" className="self-start" onClick={() => setStarted(undefined)}>
          {t('Change the order')}
        </Button>
      </div>
    );
  }
  return (
    <KeptForm subject="group-order" form={form} onSubmit={start}>
      <div className="grid gap-5 sm:grid-cols-[1fr_10rem]">
        <Select label={t('Plan')} {...form.register('plan')}>
          {plans.map(({ value, label }) => (
            <option key={value} value={value}>
              {localName(label)}
            </option>
          ))}
        </Select>
        <TextField
          label={t('Seats')}
          hint={t('Your own included.')}
          inputMode="numeric"
          {...form.register('seats')}
        />
      </div>
      {total}
      <SubmitButton className="self-start">{t('Proceed to Payment')}</SubmitButton>
      <p className="small-print">
        {t('It renews until you cancel. You can change the number of seats later.')}
      </p>
    </KeptForm>
  );
}
