import { disconnectWarning, feeFound, feeWarning, obstacles, severalFound } from '#contract/adoption.ts';
import type { AdoptionReport, LeftOutPayer } from '#contract/calls/adoption.ts';
import { t } from '#contract/messages.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Outcome, Payer } from './adopt-payer.ts';

type Row = Payer & { name: string; presentEmail: string; passEndsAt: string | null };

/** `unstored` are outcomes by user that stand in for those in the table. */
export async function readReport(
  db: Database,
  at: Date,
  unstored?: Map<string, Outcome>,
): Promise<AdoptionReport> {
  const stored = await db
    .selectFrom('importedPayers')
    .innerJoin('users', 'users.id', 'userId')
    .selectAll('importedPayers')
    .select(['name', 'users.email as presentEmail', 'passEndsAt'])
    .orderBy('userId')
    .execute();
  const rows: Row[] = stored.map((row) => ({ ...row, ...unstored?.get(row.userId) }));
  const count = (finding: Row['finding']): number => rows.filter((row) => row.finding === finding).length;
  const listed = rows.flatMap((row) => attentionTo(row, at.toISOString()) ?? []);
  const leftOut = listed.filter(({ finding }) => finding in obstacles);
  const lockedOut = new Set(leftOut.filter(({ accessEndsAt }) => !accessEndsAt));
  return {
    payers: rows.length,
    adopted: count('adopted'),
    ready: count('ready'),
    notAdopted: leftOut.length,
    unchecked: count(null),
    withoutAccess: lockedOut.size,
    prices: pricesIn(rows),
    warnings: warningsFor(rows),
    attention: [...lockedOut, ...listed.filter((payer) => !lockedOut.has(payer))],
  };
}

export function attentionCsv({ attention }: AdoptionReport): string {
  return writeCsv<LeftOutPayer>(
    [
      { header: t('Email'), cell: (row) => row.email },
      { header: t('Name'), cell: (row) => row.name },
      { header: t('Stripe customer'), cell: (row) => row.customerId },
      { header: t('Access until'), cell: (row) => row.accessEndsAt },
      { header: t('Reason'), cell: (row) => row.reason },
    ],
    attention,
  );
}

function attentionTo(row: Row, now: string): LeftOutPayer | undefined {
  const { userId: _id, name, presentEmail: email, customerId, finding, hasSeveral, passEndsAt } = row;
  if (!finding) return undefined;
  const reason =
    finding === 'adopted' || finding === 'ready' ? hasSeveral === 1 && severalFound : obstacles[finding];
  if (!reason) return undefined;
  const accessEndsAt = passEndsAt && passEndsAt > now ? passEndsAt : null;
  return { _id, name, email, customerId, finding, reason: t(reason), accessEndsAt };
}

function pricesIn(rows: Row[]): AdoptionReport['prices'] {
  const prices = new Map<string, AdoptionReport['prices'][number]>();
  for (const { finding, amount, currency, renews } of rows) {
    if (amount === null || !currency || !renews || (finding !== 'adopted' && finding !== 'ready')) continue;
    const key = [amount, currency, renews].join();
    prices.set(key, { amount, currency, renews, count: (prices.get(key)?.count ?? 0) + 1 });
  }
  return [...prices.values()].sort((a, b) => b.count - a.count);
}

function warningsFor(rows: Row[]): string[] {
  const withFee = rows.filter(({ hasFee }) => hasFee).length;
  const ofSubstack = rows.filter(({ isFromSubstack }) => isFromSubstack);
  const mayHaveFee = withFee === 0 && ofSubstack.some(({ finding }) => !finding);
  return [
    ...(ofSubstack.length > 0 ? [t(disconnectWarning)] : []),
    ...(mayHaveFee ? [t(feeWarning)] : []),
    ...(withFee > 0 ? [t(feeFound, { count: withFee })] : []),
  ];
}
