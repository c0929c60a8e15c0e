import { Download } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Report, ReportTable } from '#contract/calls/analytics.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { buttonClass } from '#web/ui/button.tsx';

interface ReportSectionProps {
  title: string;
  note: string;
  report: Report;
  /** The table that its download holds. */
  table?: ReportTable;
  /** Stands in for a section that has no rows. */
  emptyNote?: string | false;
  children: ReactNode;
}

const downloadLabels: Record<ReportTable, Message> = {
  days: msg('Download CSV of days'),
  articles: msg('Download CSV of articles'),
  publishers: msg('Download CSV of publishers'),
  referrers: msg('Download CSV of referrers'),
};

export function ReportSection({
  title,
  note,
  report,
  table,
  emptyNote,
  children,
}: ReportSectionProps): ReactNode {
  const id = useId();
  const { from, to, of } = report;
  return (
    <section aria-labelledby={id} className="mt-10 min-w-0">
      <div className="mb-3 flex items-start justify-between gap-4">
        <div>
          <h2 id={id} className="headline text-2xl">
            {title}
          </h2>
          <p className="small-print mt-1">{note}</p>
        </div>
        {table && !emptyNote && (
          <a
            href={`/api/analytics/report.csv?${new URLSearchParams({ table, from, to, of }).toString()}`}
            download={`${table}-${from}-to-${to}.csv`}
            aria-label={t(downloadLabels[table])}
            className={buttonClass({
              variant: 'secondary',
              size: 'small',
              className: 'flex-none print:hidden',
            })}
          >
            <Download size={16} /> {t('CSV')}
          </a>
        )}
      </div>
      {emptyNote ? <p className="border-t border-ink py-4 text-sm text-muted">{emptyNote}</p> : children}
    </section>
  );
}
