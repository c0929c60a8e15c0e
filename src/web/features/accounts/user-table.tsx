import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { User } from '#contract/calls/accounts.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/features/dashboard/action-button.tsx';
import { GivePass } from '#web/features/passes/give-pass.tsx';
import { useDates } from '#web/features/site/dates.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { announce, confirm } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';

export function UserTable({ users }: { users: User[] }): ReactNode {
  const dates = useDates();
  const columns: Column<User>[] = [
    { header: 'User', isMain: true, cell: (user) => <Identity user={user} /> },
    { header: 'Joined', className: 'whitespace-nowrap', cell: (user) => dates.short(user.createdAt) },
    {
      header: 'Pass',
      cell: ({ subscriptionPeriod }) =>
        subscriptionPeriod ? (
          `Until ${dates.withTime(subscriptionPeriod)}`
        ) : (
          <span className="text-muted">None</span>
        ),
    },
    { header: 'Complimentary', className: 'whitespace-nowrap', cell: (user) => <GivePass user={user} /> },
    {
      header: 'Role',
      className: 'whitespace-nowrap md:w-32 md:text-right',
      cell: (user) => (user.isAdmin ? <Badge>Admin</Badge> : <MakeAdmin user={user} />),
    },
  ];
  return <Table caption="Users" columns={columns} rows={users} rowKey={({ _id }) => _id} />;
}

function Identity({ user }: { user: User }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Avatar name={user.name} src={user.photoURL} size="small" />
      <div className="min-w-0">
        <bdi className="font-semibold">{user.name}</bdi>
        <p className="small-print">{user.email}</p>
      </div>
    </div>
  );
}

function MakeAdmin({ user }: { user: User }): ReactNode {
  const { revalidate } = useRevalidator();

  async function promote(): Promise<void> {
    const isSure = await confirm({
      title: 'Are you sure?',
      text: `${user.name} (${user.email}) will be able to publish, delete and change anything. You won't be able to revert this!`,
      confirmLabel: 'Yes, make admin!',
    });
    if (!isSure) return;
    await api('PATCH /users/:id', { params: { id: user._id } });
    await revalidate();
    void announce({ title: 'User Promoted!', text: `${user.name} has been successfully made an admin.` });
  }

  return (
    <ActionButton variant="text" action={promote}>
      Make Admin
    </ActionButton>
  );
}
