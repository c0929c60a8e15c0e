import type { ReactNode } from 'react';
import type { StaffMember } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { Badge } from '#web/ui/badge.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { Identity } from './identity.tsx';
import { RoleChooser } from './role-chooser.tsx';
import { roleWords } from './role-words.ts';

export function StaffTable({
  staff,
  needsFactor,
}: {
  staff: StaffMember[];
  needsFactor: boolean;
}): ReactNode {
  const without = needsFactor ? <Badge tone="danger">{t('Off: role on hold')}</Badge> : t('Off');
  const columns: Column<StaffMember>[] = [
    { header: t('Name'), isMain: true, cell: (user) => <Identity user={user} /> },
    {
      header: t('Role'),
      cell: ({ role, isSuspended }) => (
        <>
          {t(roleWords[role].name)} {isSuspended && <Badge tone="danger">{t('Suspended')}</Badge>}
        </>
      ),
    },
    {
      header: t('Two-step sign-in'),
      cell: ({ hasSecondFactor }) => (hasSecondFactor ? <Badge tone="success">{t('On')}</Badge> : without),
    },
    {
      header: t('Actions'),
      isAction: true,
      className: 'md:text-end',
      cell: (user) => <RoleChooser user={user} />,
    },
  ];
  return <Table caption={t('Staff')} columns={columns} rows={staff} rowKey={({ _id }) => _id} />;
}
