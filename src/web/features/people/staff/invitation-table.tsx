import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { MadeInvitation, StaffInvitation } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { toast } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';
import { roleWords } from './role-words.ts';

interface InvitationTableProps {
  invitations: StaffInvitation[];
  onRenewed: (invitation: MadeInvitation) => void;
}

export function InvitationTable({ invitations, onRenewed }: InvitationTableProps): ReactNode {
  const dates = useDates();
  const { revalidate } = useRevalidator();

  // A refusal means that the row has changed, so the list is read again either way.
  async function renew(id: string): Promise<void> {
    await api('POST /staffInvitations/:id/renewal', { params: { id } }).then(onRenewed).finally(revalidate);
  }

  async function withdraw(id: string): Promise<void> {
    await api('DELETE /staffInvitations/:id', { params: { id } }).finally(revalidate);
    toast(t('The invitation is withdrawn, and its link no longer works.'));
  }

  const columns: Column<StaffInvitation>[] = [
    {
      header: t('For'),
      isMain: true,
      cell: ({ email }) => <bdi className="font-semibold">{email ?? t('Whoever has the link')}</bdi>,
    },
    { header: t('Role'), cell: ({ role }) => t(roleWords[role].name) },
    { header: t('Invited by'), cell: ({ inviterName }) => <bdi>{inviterName}</bdi> },
    {
      header: t('Open until'),
      cell: ({ hasLapsed, expiresAt }) =>
        hasLapsed ? (
          <Badge tone="danger">{t('Lapsed|an invitation that has expired')}</Badge>
        ) : (
          dates.withTime(expiresAt)
        ),
    },
    {
      header: t('Actions'),
      isAction: true,
      className: 'whitespace-nowrap md:text-end',
      cell: ({ _id, email }) => (
        <div className="flex gap-4 md:justify-end">
          <ActionButton variant="text" action={() => renew(_id)}>
            {email ? t('Send again') : t('Replace link')}
          </ActionButton>
          <ActionButton variant="text" action={() => withdraw(_id)}>
            {t('Withdraw')}
          </ActionButton>
        </div>
      ),
    },
  ];
  return <Table caption={t('Invitations')} columns={columns} rows={invitations} rowKey={({ _id }) => _id} />;
}
