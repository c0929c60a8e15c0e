import { randomBytes } from 'node:crypto';
import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { PaymentGateway } from './gateway.ts';
import { createTestBilling, type TestBilling } from './test-billing.ts';
import { declined, lapsed, saveCard } from './test-cards.ts';

export interface TestGateway extends PaymentGateway, TestBilling {
  /** Pays an intent or the checkout of a subscription. */
  confirm: (clientSecret: string, card: string) => Promise<{ id: string; status: string }>;
}

/** Stands in for the card network in the demo and the tests, with Stripe's test numbers. */
export function createTestGateway(db: Database, clock: Clock): TestGateway {
  const billing = createTestBilling(db, clock);
  return {
    name: 'test',
    ...billing,

    async createIntent({ paymentId, amount, currency }) {
      const id = `pi_test_${paymentId}`;
      const clientSecret = `${id}_secret_${randomBytes(16).toString('hex')}`;
      const intent = { id, clientSecret, amount, currency, status: 'requires_payment_method' };
      await db.insertInto('testIntents').values(intent).execute();
      return intent;
    },

    readIntent: (id) =>
      db.selectFrom('testIntents').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),

    async cancelIntent(id) {
      const unpaid = db.updateTable('testIntents').where('id', '=', id).where('status', '!=', 'succeeded');
      await unpaid.set({ status: 'canceled' }).execute();
    },

    async refund(id) {
      const paid = db.updateTable('testIntents').where('id', '=', id).where('status', '=', 'succeeded');
      await paid.set((eb) => ({ refundedAmount: eb.ref('amount') })).execute();
    },

    async *reversedSince() {
      const refunded = await db
        .selectFrom('testIntents')
        .select('id')
        .where('refundedAmount', '>', 0)
        .execute();
      yield* refunded.map(({ id }) => id);
    },

    async confirm(clientSecret, card) {
      const intents = db.selectFrom('testIntents').select(['id', 'status']);
      const intent = await intents.where('clientSecret', '=', clientSecret).executeTakeFirst();
      if (!intent) return billing.confirmCheckout(clientSecret, card);
      if (intent.status === 'succeeded') return intent;
      if (intent.status === 'canceled') throw lapsed();
      if (!saveCard(card)) throw declined();
      // Another tab may cancel it at this very moment.
      return db
        .updateTable('testIntents')
        .set({ status: 'succeeded' })
        .where('id', '=', intent.id)
        .where('status', '!=', 'canceled')
        .returning(['id', 'status'])
        .executeTakeFirstOrThrow(lapsed);
    },
  };
}
