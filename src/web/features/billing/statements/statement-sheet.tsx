import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { PaidStatus } from './paid-status.tsx';
import { PoolLines, SumLines } from './sum-lines.tsx';

export function StatementSheet({ statement }: { statement: Answer<'GET /statements/:id'> }): ReactNode {
  const { name } = useSite();
  const dates = useDates();
  const { _id: id, division, reads, shares, fees, totals, paidAt } = statement;
  const note = t('For {reads, number} of {all, plural, one {# paid read} other {# paid reads}}', {
    reads,
    all: division.reads,
  });
  return (
    <div className="space-y-8">
      <div className="space-y-3">
        <SumLines
          lines={[
            ...shares.map((share) => ({ ...share, term: t('From the pool'), note })),
            ...fees.map((fee) => ({ ...fee, term: t('Fee for “{title}”', { title: fee.title }) })),
            ...totals.map((total) => ({ ...total, term: t('Total'), isTotal: true })),
          ]}
        />
        <PaidStatus paidAt={paidAt} />
      </div>
      {shares.length > 0 && (
        <section aria-labelledby="pool" className="space-y-3">
          <h2 id="pool" className="headline text-2xl">
            {t('The pool')}
          </h2>
          <PoolLines division={division} />
        </section>
      )}
      <p className="small-print">
        {division.closedAt && t('Closed by {name} on {date}.', { name, date: dates.long(division.closedAt) })}
        <br />
        {t('Statement number {id}', { id: id ?? '' })}
      </p>
    </div>
  );
}
