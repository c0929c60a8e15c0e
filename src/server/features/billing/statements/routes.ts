import type { statementCalls } from '#contract/calls/statements.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { closeMonth, markPaid } from './close-month.ts';
import { monthCsv } from './month-csv.ts';
import { listPayees, namePayee, removePayee } from './payees.ts';
import { listOwnStatements, readMonth, readStatement } from './read-statements.ts';
import { readShare, setShare, stopSharing } from './revenue-share.ts';
import { agreeFee, withdrawFee } from './story-fees.ts';

export function statementRoutes({ db }: Platform): Handlers<typeof statementCalls> {
  return {
    'GET /revenueShare': ({ now }) => readShare(db, now),

    'PUT /revenueShare': ({ body, act }) => modified(setShare(db, body, act)),

    'DELETE /revenueShare': ({ act }) => modified(stopSharing(db, act)),

    'GET /statementMonths/:month': ({ params, now }) => readMonth(db, params.month, now),

    'GET /statementMonths/:month/csv': async ({ params, now }) =>
      monthCsv(await readMonth(db, params.month, now)),

    'PUT /statementMonths/:month/closed': ({ params, act }) => modified(closeMonth(db, params.month, act)),

    'GET /myStatements': ({ account, query }) => listOwnStatements(db, account.id, query),

    'GET /statements/:id': ({ params, account }) => readStatement(db, params.id, account),

    'PUT /statements/:id/paid': ({ params, act }) => modified(markPaid(db, params.id, true, act)),

    'DELETE /statements/:id/paid': ({ params, act }) => modified(markPaid(db, params.id, false, act)),

    'POST /storyFees': ({ body, act }) => agreeFee(db, body, act),

    async 'DELETE /storyFees/:id'({ params, act }) {
      await withdrawFee(db, params.id, act);
      return { deletedCount: 1 };
    },

    'GET /payees': ({ query }) => listPayees(db, query),

    'PUT /publishers/:id/payee': ({ params, body, act }) =>
      modified(namePayee(db, params.id, body.email, act)),

    'DELETE /publishers/:id/payee': ({ params, act }) => modified(removePayee(db, params.id, act)),
  };
}

async function modified(change: Promise<boolean>): Promise<{ modifiedCount: number }> {
  return { modifiedCount: Number(await change) };
}
