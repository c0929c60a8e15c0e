import { Download } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useNavigate } from 'react-router';
import type { StatementMonth } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { formatSums, sumByCurrency } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { confirm } from '#web/ui/popups.ts';
import { StatementTable } from './statement-table.tsx';
import { PoolLines } from './sum-lines.tsx';

/** A month's statements, and the pool that they divide. */
export function MonthSheet({ month }: { month: StatementMonth }): ReactNode {
  const id = useId();
  const dates = useDates();
  const { closedAt, isOver, statements } = month;
  const openNote = isOver
    ? t('This month is over. Check its fees, then close it, and payees see their statements.')
    : t('As it stands today. You can close it once it is over; until then payees see nothing.');
  return (
    <>
      <section aria-labelledby={id} className="pb-4">
        <div className="mb-3 flex flex-wrap items-start justify-between gap-4">
          <div>
            <h2 id={id} className="headline text-2xl">
              {nameOfMonth(month.month)}
            </h2>
            <p className="small-print mt-1">
              {closedAt
                ? t('Closed on {date}. Its amounts never change.', { date: dates.long(closedAt) })
                : openNote}
            </p>
          </div>
          {isOver && !closedAt && <CloseMonth month={month} />}
          {closedAt && statements.length > 0 && (
            <a
              href={`/api/statementMonths/${month.month}/csv`}
              download={`statements-${month.month}.csv`}
              aria-label={t('Download CSV of statements')}
              className={buttonClass({ variant: 'secondary', size: 'small' })}
            >
              <Download size={16} /> {t('CSV')}
            </a>
          )}
        </div>
        {statements.length > 0 ? (
          <StatementTable month={month} />
        ) : (
          <p className="border-t border-ink py-4 text-sm text-muted">
            {t('Nobody is owed anything for this month.')}
          </p>
        )}
      </section>
      <DeskSection
        title={t('The pool')}
        note={t(
          'Divided among {among, select, authors {authors} other {publishers}} by {reads, plural, one {# paid read} other {# paid reads}} of premium articles.',
          { among: month.among, reads: month.reads },
        )}
      >
        <PoolLines division={month} />
      </DeskSection>
    </>
  );
}

function CloseMonth({ month: { month, statements } }: { month: StatementMonth }): ReactNode {
  const navigate = useNavigate();
  const name = nameOfMonth(month);

  async function close(): Promise<void> {
    const total = formatSums(sumByCurrency(statements.flatMap(({ totals }) => totals)));
    const isSure = await confirm({
      title: t('Close {month}?', { month: name }),
      text: t(
        '{count, plural, =0 {Nobody is owed anything.} one {One payee is owed {total}.} other {# payees are owed {total} in all.}} This cannot be undone; a later refund is a line in the next month.',
        { count: statements.length, total },
      ),
      confirmLabel: t('Yes, close it'),
    });
    if (!isSure) return;
    await api('PUT /statementMonths/:month/closed', { params: { month } });
    await navigate(`?month=${month}`, { replace: true, defaultShouldRevalidate: true });
  }

  return (
    <ActionButton variant="primary" action={close}>
      {t('Close {month}', { month: name })}
    </ActionButton>
  );
}
