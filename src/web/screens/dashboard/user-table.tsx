import type { ReactNode } from 'react';
import type { ListedUser } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { GivePass } from '#web/features/billing/passes/give-pass.tsx';
import { Identity } from '#web/features/people/staff/identity.tsx';
import { RoleChooser } from '#web/features/people/staff/role-chooser.tsx';
import { roleWords } from '#web/features/people/staff/role-words.ts';
import { Demote, MakeAdmin, Suspension } from '#web/features/people/staff/user-actions.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { type Column, Table } from '#web/ui/table.tsx';

export function UserTable({ users }: { users: ListedUser[] }): ReactNode {
  const dates = useDates();
  const columns: Column<ListedUser>[] = [
    { header: t('User'), isMain: true, cell: (user) => <Identity user={user} /> },
    { header: t('Joined'), className: 'whitespace-nowrap', cell: (user) => dates.short(user.createdAt) },
    {
      header: t('Pass'),
      cell: ({ subscriptionPeriod }) =>
        subscriptionPeriod ? (
          t('Until {time}', { time: dates.withTime(subscriptionPeriod) })
        ) : (
          <span className="text-muted">{t('None')}</span>
        ),
    },
    { header: t('Complimentary'), className: 'whitespace-nowrap', cell: (user) => <GivePass user={user} /> },
    {
      header: t('Role'),
      className: 'whitespace-nowrap',
      cell: (user) => <Role user={user} />,
    },
    {
      header: t('Access'),
      className: 'whitespace-nowrap md:text-end',
      cell: (user) => (user.role === 'admin' ? <Demote user={user} /> : <Suspension user={user} />),
    },
  ];
  return <Table caption={t('Users')} columns={columns} rows={users} rowKey={({ _id }) => _id} />;
}

function Role({ user }: { user: ListedUser }): ReactNode {
  const { role, isSuspended } = user;
  return (
    <div className="flex items-center gap-x-3 max-md:flex-wrap max-md:justify-end">
      <span className="md:w-22 md:flex-none">
        {role === 'reader' ? t('Reader') : <Badge>{t(roleWords[role].name)}</Badge>}
      </span>
      {(!isSuspended || role !== 'reader') && <RoleChooser user={user} />}
      {isSuspended ? (
        <Badge tone="danger">{t('Suspended')}</Badge>
      ) : (
        role !== 'admin' && <MakeAdmin user={user} />
      )}
    </div>
  );
}
