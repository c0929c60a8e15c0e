import { type ReactNode, useState } from 'react';
import type { ListedReader, ReaderFilter } from '#contract/calls/readers.ts';
import { t } from '#contract/messages.ts';
import { newsletterChoices, type ReaderState, readerStates } from '#contract/readers.ts';
import { CancelForReader } from '#web/features/billing/subscriptions/cancel-for-reader.tsx';
import { type Dates, useDates } from '#web/shared/formats/dates.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { GivePassesDialog } from './give-passes-dialog.tsx';
import { RowTick, TicksBar, useTicks } from './ticks.tsx';

interface ReaderTableProps {
  readers: ListedReader[];
  total: number;
  filter: ReaderFilter;
}

const tones: Partial<Record<ReaderState, BadgeTone>> = {
  subscribed: 'success',
  pass: 'success',
  group: 'success',
  overdue: 'danger',
  canceling: 'pending',
  unadopted: 'pending',
};

export function ReaderTable({ readers, total, filter }: ReaderTableProps): ReactNode {
  const dates = useDates();
  const ticks = useTicks(readers);
  const { ticked, setTicks } = ticks;
  const [isGiving, setGiving] = useState(false);

  const columns: Column<ListedReader>[] = [
    {
      header: t('Reader'),
      isMain: true,
      cell: ({ _id, name, email }) => (
        <div className="-ms-3.5 flex items-center">
          <RowTick ticks={ticks} id={_id} name={email} />
          <div className="min-w-0">
            <bdi className="font-semibold">{name}</bdi>
            <p className="small-print">{email}</p>
          </div>
        </div>
      ),
    },
    { header: t('State'), cell: ({ state }) => <Badge tone={tones[state]}>{t(readerStates[state])}</Badge> },
    { header: t('Plan'), cell: ({ planLabel }) => (planLabel ? <bdi>{planLabel}</bdi> : <None />) },
    {
      header: t('Access'),
      className: 'whitespace-nowrap',
      cell: (reader) => accessOf(reader, dates) ?? <None />,
    },
    {
      header: t('Newsletters'),
      cell: ({ newsletter, lists }) =>
        [...lists, ...(newsletter ? [t(newsletterChoices[newsletter])] : [])].join(', ') || <None />,
    },
    {
      header: t('Joined'),
      className: 'whitespace-nowrap md:text-end',
      cell: ({ joinedAt }) => dates.short(joinedAt),
    },
  ];
  if (readers.some(({ billedFor }) => billedFor.length > 0)) {
    columns.push({
      header: t('Billing'),
      className: 'md:text-end md:whitespace-nowrap',
      cell: (reader) =>
        reader.billedFor.length > 0 ? (
          <div>
            <CancelForReader reader={reader} />
          </div>
        ) : (
          <None />
        ),
    });
  }

  return (
    <>
      <TicksBar ticks={ticks}>
        <Button variant="secondary" size="small" onClick={() => setGiving(true)}>
          {ticked.length > 0
            ? t('Give passes to the selected')
            : t('{total, plural, one {Give this reader a pass} other {Give passes to all #}}', { total })}
        </Button>
      </TicksBar>
      <Table caption={t('Readers')} columns={columns} rows={readers} rowKey={({ _id }) => _id} />
      {isGiving && (
        <GivePassesDialog
          recipients={ticked.length > 0 ? { userIds: ticked } : { filter }}
          count={ticked.length || total}
          onGiven={() => setTicks([])}
          onClose={() => setGiving(false)}
        />
      )}
    </>
  );
}

function None(): ReactNode {
  return <span className="text-muted">{t('None')}</span>;
}

function accessOf(
  { state, renewsAt, accessEndsAt, hasAccess, groupName }: ListedReader,
  dates: Dates,
): ReactNode {
  if (state === 'staff') return t('By their role');
  if (groupName !== null)
    return <span className="whitespace-normal">{t('Through {groupName}', { groupName })}</span>;
  if (renewsAt && state !== 'overdue' && hasAccess)
    return t('Renews {date}', { date: dates.short(renewsAt) });
  if (!accessEndsAt) return undefined;
  const date = dates.short(accessEndsAt);
  return hasAccess ? t('Until {date}', { date }) : t('Ended {date}', { date });
}
