import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Division, Pool } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';

export interface SumLine extends Money {
  term: string;
  note?: string;
  isTotal?: boolean;
}

/** A column of amounts, as on a bill. */
export function SumLines({ lines }: { lines: SumLine[] }): ReactNode {
  return (
    <dl className="border-t border-ink text-sm">
      {lines.map(({ term, note, isTotal, ...money }, index) => (
        <div key={index} className="flex items-baseline justify-between gap-6 border-b py-2">
          <dt className="min-w-0">
            <span className={clsx(isTotal && 'font-semibold')}>{term}</span>
            {note && <p className="small-print">{note}</p>}
          </dt>
          <dd className={clsx('flex-none tabular-nums', isTotal && 'font-semibold')}>
            <bdi>{formatMoney(money)}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** How each currency's pool came about. */
export function PoolLines({ division: { pools, percent } }: { division: Division }): ReactNode {
  if (pools.length === 0)
    return <p className="text-sm text-muted">{t('Nothing was sold, so there is no pool.')}</p>;
  return pools.map((pool) => <SumLines key={pool.currency} lines={linesOf(pool, percent)} />);
}

function linesOf(pool: Pool, percent: number): SumLine[] {
  const { currency, carriedForward } = pool;
  const ifAny = (term: string, amount: number, note?: string): Omit<SumLine, 'currency'>[] =>
    amount === 0 ? [] : [{ term, amount, note }];
  const corrections = pool.corrections.map(({ month, net, amount }) => ({
    term:
      net < 0
        ? t('Later refunds and disputes of {month}', { month: nameOfMonth(month) })
        : t('Disputes of {month} that were won', { month: nameOfMonth(month) }),
    note: t('That month’s share of {amount}', { amount: formatMoney({ amount: Math.abs(net), currency }) }),
    amount,
  }));
  return [
    { term: t('Taken'), amount: pool.gross },
    ...ifAny(t('Refunded'), -pool.refunded),
    ...ifAny(t('Disputed'), -pool.disputed),
    ...ifAny(t('Tax'), -pool.tax),
    { term: t('Net revenue'), amount: pool.net, isTotal: true },
    { term: t('{percent}% of net revenue', { percent }), amount: pool.share },
    ...corrections,
    ...ifAny(t('Brought forward'), pool.broughtForward),
    { term: t('Pool'), amount: pool.amount, isTotal: true },
    ...ifAny(
      t('Carried forward'),
      carriedForward,
      carriedForward < 0 ? t('It comes off the next pool.') : t('Without paid reads it joins the next pool.'),
    ),
  ].map((line) => ({ ...line, currency }));
}
