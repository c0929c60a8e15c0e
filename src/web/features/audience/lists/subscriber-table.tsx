import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { DeskList } from '#contract/calls/lists.ts';
import type { ListedSubscriber, SubscriberFilter } from '#contract/calls/subscribers.ts';
import { describeConsent } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { RowTick, TicksBar, useTicks } from '#web/features/audience/readers/ticks.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { confirm } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';
import { MoveDialog } from './move-dialog.tsx';

interface SubscriberTableProps {
  subscribers: ListedSubscriber[];
  filter: SubscriberFilter;
  lists: DeskList[];
}

export function SubscriberTable({ subscribers, filter, lists }: SubscriberTableProps): ReactNode {
  const dates = useDates();
  const { revalidate } = useRevalidator();
  const ticks = useTicks(subscribers);
  const { ticked, setTicks } = ticks;
  const [isMoving, setMoving] = useState(false);
  const first = subscribers.find(({ _id }) => _id === ticked[0]) ?? subscribers[0];

  async function remove({ _id: id, email }: ListedSubscriber): Promise<void> {
    const name = lists.find(({ _id }) => _id === filter.list)?.name;
    const isSure = await confirm({
      title: name
        ? t('Unsubscribe {email} from {name}?', { email, name })
        : t('Unsubscribe {email} from every list?', { email }),
      text: t('Only they can sign up again. No import or move will bring them back.'),
      confirmLabel: t('Unsubscribe|take somebody else off a list'),
    });
    if (!isSure) return;
    await api('DELETE /subscribers/:id', { params: { id }, query: { list: filter.list } }).finally(
      () => void revalidate(),
    );
  }

  const columns: Column<ListedSubscriber>[] = [
    {
      header: t('Email'),
      isMain: true,
      className: 'md:w-2/5',
      cell: ({ _id, email, stopped }) => (
        <div className="-ms-3.5 flex items-center">
          <RowTick ticks={ticks} id={_id} name={email} />
          <div className="flex min-w-0 flex-wrap items-center gap-x-2">
            <bdi className="font-semibold wrap-anywhere">{email}</bdi>
            {stopped && (
              <Badge tone="danger">
                {t('{stopped, select, complained {Complained} bounced {Bounced} other {Refused}}', {
                  stopped,
                })}
              </Badge>
            )}
          </div>
        </div>
      ),
    },
    {
      header: t('Lists and consent'),
      cell: ({ lists: memberships }) => (
        <ul className="space-y-1.5 wrap-anywhere">
          {memberships.map((membership) => (
            <li key={membership.listId}>
              <bdi>{membership.name}</bdi>
              <p className="small-print">
                {dates.withTime(membership.confirmedAt)} · {describeConsent(membership)}
              </p>
            </li>
          ))}
        </ul>
      ),
    },
    {
      header: t('Actions'),
      isAction: true,
      cell: (subscriber) => (
        <ActionButton
          variant="text"
          aria-label={t('Unsubscribe {email}', { email: subscriber.email })}
          action={() => remove(subscriber)}
        >
          {t('Unsubscribe|take somebody else off a list')}
        </ActionButton>
      ),
    },
  ];

  return (
    <>
      <TicksBar ticks={ticks}>
        <Button variant="secondary" size="small" onClick={() => setMoving(true)}>
          {ticked.length > 0 ? t('Move the selected') : t('Move all')}
        </Button>
      </TicksBar>
      <Table caption={t('Subscribers')} columns={columns} rows={subscribers} rowKey={({ _id }) => _id} />
      {isMoving && (
        <MoveDialog
          lists={lists}
          from={filter.list ?? first?.lists[0]?.listId ?? ''}
          who={ticked.length > 0 ? { subscriberIds: ticked } : { search: filter.search }}
          onMoved={() => setTicks([])}
          onClose={() => setMoving(false)}
        />
      )}
    </>
  );
}
