import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { t } from '#contract/messages.ts';
import { filterTabClass } from '#web/shared/desk/filter-tabs.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { usualRanges } from './days.ts';
import type { ReportPage } from './load-report.server.ts';

export function RangePicker({ report, refused }: ReportPage): ReactNode {
  const ranges = usualRanges(report.today);
  const current = ranges.find(({ from, to }) => from === report.from && to === report.to);
  const { from, to } = refused ?? report;
  return (
    <div className="mb-5 flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
      <nav aria-label={t('Range')} className="flex flex-wrap gap-x-3 whitespace-nowrap sm:gap-x-5">
        {ranges.map((range) => (
          <Link
            key={range.label}
            to={`?from=${range.from}&to=${range.to}`}
            preventScrollReset
            aria-current={range === current || undefined}
            className={filterTabClass}
          >
            {range.label}
          </Link>
        ))}
      </nav>
      <Form
        preventScrollReset
        className="grid grid-cols-2 items-end gap-2 *:min-w-0 max-sm:w-full sm:grid-cols-[10rem_10rem_auto] print:hidden"
      >
        <DateField key={`from-${from}`} label={t('From')} name="from" day={from} />
        <DateField key={`to-${to}`} label={t('To')} name="to" day={to} />
        <Button type="submit" variant="secondary" className="max-sm:col-span-2">
          {t('Show')}
        </Button>
      </Form>
      {refused && (
        <Notice kind="error" className="w-full">
          {t('{reason}. These are the last 30 days instead.', { reason: refused.reason })}
        </Notice>
      )}
    </div>
  );
}

function DateField({ day, ...field }: { label: string; name: string; day: string | undefined }): ReactNode {
  return <TextField {...field} type="date" defaultValue={day} controlClassName="min-w-0" />;
}
