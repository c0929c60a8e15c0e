import type { ReactNode } from 'react';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { localName } from '#contract/local-name.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { LargePrice } from '#web/features/billing/passes/plan-summary.tsx';
import { type Dates, useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { NextPayment } from './next-payment.tsx';
import { isLive } from './use-subscription.ts';

interface Mark {
  label: Message;
  tone: BadgeTone;
}

const ended: Mark = { label: msg('Ended'), tone: 'neutral' };
const awaited: Mark = { label: msg('Awaiting payment'), tone: 'neutral' };
const failed: Mark = { label: msg('Payment failed'), tone: 'danger' };
const ending: Mark = { label: msg('Will not renew'), tone: 'neutral' };

const marks: Record<Subscription['status'], Mark> = {
  open: awaited,
  incomplete: awaited,
  incomplete_expired: ended,
  trialing: { label: msg('Free trial'), tone: 'success' },
  active: { label: msg('Active'), tone: 'success' },
  past_due: failed,
  unpaid: failed,
  paused: { label: msg('Paused'), tone: 'neutral' },
  canceled: ended,
};

/** What it is, what it costs and what happens next, set like a bill. */
export function SubscriptionStanding({ subscription }: { subscription: Subscription }): ReactNode {
  const dates = useDates();
  const { now } = usePageFacts();
  const { status, planLabel, amount, quantity, currency, renews, endsAt } = subscription;
  const { label, tone } = endsAt && isLive(subscription) ? ending : marks[status];
  return (
    <div className="border-t-2 border-b border-t-ink py-4">
      <div className="flex items-end justify-between gap-4">
        <div className="min-w-0">
          <Badge tone={tone}>{t(label)}</Badge>
          <h2 dir="auto" className="headline mt-2 text-2xl">
            {localName(planLabel)}
          </h2>
        </div>
        <LargePrice amount={amount * quantity} currency={currency} renews={renews} />
      </div>
      <p aria-live="polite" className="teaser mt-3 text-lg">
        {outlookOf(subscription, dates, now)}
      </p>
      {isLive(subscription) && !endsAt && <NextPayment subscription={subscription} />}
    </div>
  );
}

function outlookOf(subscription: Subscription, dates: Dates, now: string): string {
  const { status, purpose, renewsAt, endsAt, graceEndsAt } = subscription;
  if (status === 'incomplete') return t('Your bank has not confirmed the first payment yet.');
  if (status === 'paused') return t('It is paused, and nothing is being charged.');
  if (status === 'past_due' || status === 'unpaid') {
    return purpose !== 'support' && graceEndsAt && graceEndsAt > now
      ? t(
          'The renewal could not be paid. Premium articles stay open until {date}; change your card to keep them.',
          { date: dates.long(graceEndsAt) },
        )
      : t('The renewal could not be paid. Change your card to carry on.');
  }
  if (endsAt && status !== 'canceled')
    return t('It ends on {date}, and will not renew.', { date: dates.long(endsAt) });
  if (!renewsAt || status === 'canceled') return t('It has ended, and will not be charged again.');
  const { nextPlanLabel, nextAmount, currency } = subscription;
  if (nextPlanLabel !== null && nextAmount !== null) {
    return t('It is paid until {date}. The day before, it moves to {plan}, at {price} a month.', {
      date: dates.long(renewsAt),
      plan: localName(nextPlanLabel),
      price: formatMoney({ amount: nextAmount, currency }),
    });
  }
  return status === 'trialing'
    ? t('Your trial ends on {date}, when the first payment is taken.', { date: dates.long(renewsAt) })
    : t('It renews on {date}.', { date: dates.long(renewsAt) });
}
