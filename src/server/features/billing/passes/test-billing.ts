import { randomBytes } from 'node:crypto';
import { t } from '#contract/messages.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import { UnknownIntent } from './gateway.ts';
import type { Price, SubscriptionGateway, SubscriptionReport } from './subscription-gateway.ts';
import { begin, type Books, catchUp, changePrice, collect, end, nextAmountDue } from './test-books.ts';
import { declined, lapsed, saveCard } from './test-cards.ts';

export interface TestBilling extends SubscriptionGateway {
  confirmCheckout: (clientSecret: string, card: string) => Promise<{ id: string; status: string }>;
  /** An unpaid renewal is tried again with it at once. */
  changeCard: (id: string, card: string) => Promise<void>;
}

/** It renews, fails and cancels as the clock moves. A checkout and its subscription share one id. */
export function createTestBilling(db: Database, clock: Clock): TestBilling {
  const open = (id: string, change?: (books: Books, now: string) => unknown): Promise<OpenedBooks> =>
    openBooks(db, id, clock.now().toISOString(), change);
  const ofCustomer = (customerId: string): Promise<OpenedBooks> => open(customerId.replace(/^cus_/, 'sub_'));

  return {
    async createCheckout({ subscriptionId, customerId, trialDays = 0, discount, ...order }) {
      const earlier = customerId ? await ofCustomer(customerId).catch(unlessUnknown) : undefined;
      const id = `sub_test_${subscriptionId}`;
      const clientSecret = `${id}_secret_${randomBytes(16).toString('hex')}`;
      const now = clock.now().toISOString();
      const books: Books = {
        ...{ id, price: priceOf(order), trialDays, discount, status: 'open' },
        ...{ hasGoodCard: false, isRenewing: true, periods: 0, credit: earlier?.credit ?? 0, invoices: [] },
        ...{
          startedAt: now,
          anchor: now,
          periodStartsAt: now,
          periodEndsAt: now,
          trialEndsAt: null,
          endedAt: null,
        },
      };
      const row = { id, clientSecret, version: 1, json: JSON.stringify(books) };
      await db.insertInto('testSubscriptions').values(row).execute();
      return { id, wayToPay: { clientSecret } };
    },

    async readCheckout(id) {
      const { status, clientSecret } = await open(id);
      if (status === 'open') return { state: 'open', wayToPay: { clientSecret } };
      return status === 'incomplete_expired' ? { state: 'expired' } : { state: 'complete', gatewayId: id };
    },

    async expireCheckout(id) {
      await open(id, (books) => {
        if (books.status === 'open') books.status = 'incomplete_expired';
      });
    },

    async confirmCheckout(clientSecret, card) {
      const checkouts = db.selectFrom('testSubscriptions').select('id');
      const checkout = await checkouts.where('clientSecret', '=', clientSecret).executeTakeFirst();
      if (!checkout) throw notFound('payment');
      await open(checkout.id, (books, now) => {
        if (books.status === 'incomplete_expired') throw lapsed();
        if (books.status !== 'open') return;
        books.hasGoodCard = saveCard(card);
        begin(books, now);
      });
      return { id: checkout.id, status: 'succeeded' };
    },

    async changeCard(id, card) {
      await open(id, (books, now) => {
        books.hasGoodCard = saveCard(card);
        if (books.status === 'past_due') collect(books, now);
      });
    },

    readSubscription: async (id) => reportOf(await open(id)),

    paidInvoicesOf: async (id) => (await open(id)).invoices,

    subscriptionsOf: async (customerId) => [reportOf(await ofCustomer(customerId))],

    customersAt: () => Promise.resolve([]),

    async setRenewing(id, isRenewing) {
      await open(id, (books) => Object.assign(books, { isRenewing }));
    },

    async endSubscription(id) {
      await open(id, end);
    },

    async changePrice(id, price, options) {
      await open(id, (books, now) => {
        if (changePrice(books, priceOf(price), now)) return;
        if (!options?.isRenewal) throw declined();
        books.status = 'past_due';
      });
    },

    nextAmountDue: async (id) => nextAmountDue(await open(id)),

    portalFor: () => Promise.reject(conflict(t('The test gateway has no portal.'))),

    // Nothing happens here but what the site asks for, or expects by the clock.
    async *changesSince() {},
  };
}

type OpenedBooks = Books & { clientSecret: string };

/** Brings the books up to date and changes them. If the change throws, nothing is kept. */
function openBooks(
  db: Database,
  id: string,
  now: string,
  change?: (books: Books, now: string) => unknown,
): Promise<OpenedBooks> {
  return db.transaction().execute(async (tx) => {
    const row = tx.updateTable('testSubscriptions').where('id', '=', id);
    const { json, clientSecret } = await row
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .returningAll()
      .executeTakeFirstOrThrow(() => new UnknownIntent());
    const books = JSON.parse(json) as Books;
    const known = books.invoices.length;
    catchUp(books, now);
    change?.(books, now);
    await row.set({ json: JSON.stringify(books) }).execute();
    for (const { intentId, amount, currency } of books.invoices.slice(known)) {
      if (!intentId) continue;
      const intent = { id: intentId, clientSecret: randomBytes(16).toString('hex'), amount, currency };
      await tx
        .insertInto('testIntents')
        .values({ ...intent, status: 'succeeded' })
        .execute();
    }
    return { ...books, clientSecret };
  });
}

function unlessUnknown(error: unknown): undefined {
  if (!(error instanceof UnknownIntent)) throw error;
}

function priceOf({ plan, planLabel, amount, currency, renews, quantity = 1 }: Price): Required<Price> {
  return { plan, planLabel, amount, currency, renews, quantity };
}

function reportOf(books: Books): SubscriptionReport {
  const { id, status, startedAt, trialEndsAt, periodStartsAt, periodEndsAt, endedAt } = books;
  return {
    ...{ id, status, startedAt, trialEndsAt, periodStartsAt, periodEndsAt, endedAt, ...books.price },
    customerId: id.replace(/^sub_/, 'cus_'),
    isPeriodPaid: status !== 'past_due',
    endsAt: books.isRenewing ? null : periodEndsAt,
    feePercent: null,
  };
}
