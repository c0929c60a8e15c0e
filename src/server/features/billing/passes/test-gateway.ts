import { randomBytes } from 'node:crypto';
import { msg, t } from '#contract/messages.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, invalidField, notFound, Problem } from '#server/platform/http/problem.ts';
import type { PaymentGateway } from './gateway.ts';

export interface TestGateway extends PaymentGateway {
  confirm: (clientSecret: string, card: string) => Promise<{ id: string; status: string }>;
}

const goodCards = ['4242424242424242', '5555555555554444'];
const declinedCards = new Map([
  ['4000000000000002', msg('Your card was declined.')],
  ['4000000000009995', msg('Your card has insufficient funds.')],
  ['4000000000000069', msg('Your card has expired.')],
]);

/** Stands in for the card network in the demo and the tests, with Stripe's test numbers. */
export function createTestGateway(db: Database): TestGateway {
  return {
    name: 'test',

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
      if (!intent) throw notFound('payment');
      if (intent.status === 'succeeded') return intent;
      const lapsed = conflict(t('This payment has lapsed, and nothing was charged. Please try again.'));
      if (intent.status === 'canceled') throw lapsed;

      const number = card.replace(/[\s-]/g, '');
      const refusal = declinedCards.get(number);
      if (refusal) throw new Problem(402, t(refusal), { code: 'card_declined' });
      if (!goodCards.includes(number))
        throw invalidField('card', t('Your card number is not one of the test numbers.'));
      // Another tab may cancel it at this very moment.
      return db
        .updateTable('testIntents')
        .set({ status: 'succeeded' })
        .where('id', '=', intent.id)
        .where('status', '!=', 'canceled')
        .returning(['id', 'status'])
        .executeTakeFirstOrThrow(() => lapsed);
    },
  };
}
