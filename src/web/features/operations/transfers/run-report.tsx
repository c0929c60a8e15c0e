import { DroppedList } from './dropped-list.tsx';
import { warningsOf } from '#contract/import-report.ts';
import type { ReactNode } from 'react';
import type { ImportUpload } from '#contract/calls/transfers.ts';
import { encodingsInWords } from '#contract/encodings.ts';
import { msg, t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { Notice } from '#web/ui/notice.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { nameOfKind } from './kind-names.ts';
import { NextSteps } from './next-steps.tsx';

type Report = NonNullable<ImportUpload['report']>;

const headers = {
  real: { created: msg('Created'), updated: msg('Updated'), skipped: msg('Skipped') },
  dry: { created: msg('To create'), updated: msg('To update'), skipped: msg('To skip') },
};
const outcomes = ['created', 'updated', 'skipped'] as const;

export function RunReport({ upload, report }: { upload: ImportUpload; report: Report }): ReactNode {
  const { isDryRun, touchedAt } = upload;
  const dates = useDates();
  const totalOf = (kind: string): number =>
    outcomes.reduce((sum, outcome) => sum + (report[outcome][kind] ?? 0), 0);
  const rankOf = (kind: string): number => (kind === 'articles' ? 0 : report.created[kind] ? 1 : 2);
  const kinds = [...new Set(outcomes.flatMap((outcome) => Object.keys(report[outcome])))]
    .filter((kind) => totalOf(kind) > 0)
    .sort((a, b) => rankOf(a) - rankOf(b) || totalOf(b) - totalOf(a));
  const columns: Column<string>[] = [
    { header: t('Kind'), isMain: true, cell: nameOfKind },
    ...outcomes.map((outcome) => ({
      header: t(headers[isDryRun ? 'dry' : 'real'][outcome]),
      cell: (kind: string) => formatCount(report[outcome][kind] ?? 0),
      className: 'tabular-nums md:text-end',
    })),
  ];
  return (
    <>
      <Notice
        kind={isDryRun ? 'info' : 'success'}
        title={isDryRun ? t('Dry run finished') : t('Import finished')}
      >
        {joinSentences(
          `${dates.withTime(touchedAt)}.`,
          isDryRun && t('Nothing has changed yet.'),
          report.encodings &&
            t('The text was read as {encodings}.', { encodings: encodingsInWords(report.encodings) }),
          kinds.length === 0 && t('The file holds nothing to import.'),
        )}
      </Notice>
      {kinds.length > 0 && <Table caption={t('The report')} columns={columns} rows={kinds} rowKey={String} />}
      <DroppedList dropped={report.dropped ?? []} />
      <Warnings {...report} />
      {!isDryRun && Boolean(report.created.articles) && <NextSteps />}
    </>
  );
}

function Warnings({ warnings: all, warningsLeftOut, dropped = [] }: Report): ReactNode {
  const shownAbove = new Set(dropped.flatMap(warningsOf));
  const warnings = all.filter((warning) => !shownAbove.has(warning));
  if (warnings.length === 0) return null;
  return (
    <div>
      <h3 className="mb-2 text-sm font-semibold">
        {t('{count, plural, one {# warning} other {# warnings}}', {
          count: warnings.length + warningsLeftOut,
        })}
      </h3>
      <ul aria-label={t('Warnings')} tabIndex={0} className="max-h-80 overflow-y-auto border-t text-sm">
        {warnings.map((warning, index) => (
          <li key={index} dir="auto" className="border-b py-2 wrap-anywhere">
            {warning}
          </li>
        ))}
      </ul>
      {warningsLeftOut > 0 && (
        <p className="small-print mt-2">
          {t('{count, number} of them are not shown.', { count: warningsLeftOut })}
        </p>
      )}
    </div>
  );
}
