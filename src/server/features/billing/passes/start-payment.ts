import type { Answer } from '#contract/api.ts';
import type { PackagePrice } from '#contract/calls/passes.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { articleAt } from '#server/features/newsroom/articles/article-at.ts';
import type { Act } from '#server/platform/act.ts';
import { instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { conflict, invalidField } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import type { PaymentGateway } from './gateway.ts';

/** The payment keeps its own copy of name, price and length, so a later change of plans cannot alter it. */
export async function startPayment(
  db: Database,
  gateway: PaymentGateway,
  userId: string,
  { from, ...choice }: PackagePrice & { from?: string },
  act: Act,
): Promise<Answer<'POST /create-payment-intent'>> {
  const { plans, name } = await readSettings(db);
  const plan = choosePlan(plans, choice);
  await refuseSubscriber(db, userId);
  const { value, label, minutes, amount, currency } = plan;
  const id = newId();
  // Nobody can pay an intent before they have its secret, and they get that only once the row is stored.
  const intent = await gateway.createIntent({
    paymentId: id,
    amount,
    currency,
    description: `${name}: ${label}`,
  });
  const articleId = await articleAt(db, from);
  return inTransaction(db, async (tx) => {
    await tx
      .insertInto('payments')
      .values({
        id,
        userId,
        gateway: gateway.name,
        intentId: intent.id,
        plan: value,
        planLabel: label,
        minutes,
        amount,
        currency,
        articleId,
        status: 'open',
        createdAt: act.at.toISOString(),
        checkAt: instantAfter(act.at, minute),
      })
      .execute();
    const answer = { insertedId: id, clientSecret: intent.clientSecret, amount, currency, plan };
    return keepAnswer(tx, act, 'POST /create-payment-intent', answer);
  });
}

/** A pass would wait for the end of the paid period, and the renewal would then cover the same days. */
async function refuseSubscriber(db: Database, userId: string): Promise<void> {
  const renewing = await db
    .selectFrom('subscriptions')
    .select('id')
    .where((eb) => eb.and({ userId, purpose: 'plan' }))
    .where('status', 'in', ['active', 'trialing'])
    .where('renewsAt', 'is not', null)
    .executeTakeFirst();
  if (renewing)
    throw conflict(t('Your subscription renews by itself, so you need no pass.'), 'already-subscribed');
}

function choosePlan(plans: Plan[], { period, price }: PackagePrice): Plan {
  const plan = plans.find((offered) =>
    period ? offered.value === period : offered.price === price && !offered.renews,
  );
  if (!plan)
    throw invalidField('packagePrice', period ? t('No plan has this period') : t('No plan has this price'));
  if (plan.renews) throw invalidField('packagePrice', t('This plan renews, so it is not sold as a pass'));
  return plan;
}
