import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { StoppedAddress } from '#contract/calls/delivery.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { toast } from '#web/ui/popups.ts';
import { Table } from '#web/ui/table.tsx';

const reasons = {
  refused: msg('Refused by the mail server'),
  bounced: msg('Bounced'),
  complained: msg('Marked a letter as spam'),
};

export function StoppedTable({ stops }: { stops: StoppedAddress[] }): ReactNode {
  const { revalidate } = useRevalidator();
  const dates = useDates();

  async function resume({ _id: id, email }: StoppedAddress): Promise<void> {
    // Also after a refusal, since somebody else may have changed it.
    await api('DELETE /stoppedAddresses/:id', { params: { id } }).finally(revalidate);
    toast(t('{email} is no longer stopped.', { email }));
  }

  return (
    <Table
      caption={t('Stopped addresses')}
      rows={stops}
      rowKey={({ _id }) => _id}
      columns={[
        {
          header: t('Address'),
          isMain: true,
          cell: ({ email }) => <bdi className="font-semibold wrap-anywhere">{email}</bdi>,
        },
        {
          header: t('Reason'),
          cell: ({ reason, detail }) => (
            <>
              {t(reasons[reason])}
              {detail && <bdi className="small-print block max-w-sm wrap-anywhere">{detail}</bdi>}
            </>
          ),
        },
        { header: t('Since'), cell: ({ stoppedAt }) => dates.short(stoppedAt) },
        {
          header: t('Actions'),
          isAction: true,
          cell: (stop) =>
            stop.reason !== 'complained' && (
              <ActionButton
                variant="text"
                aria-label={t('Resume {email}', { email: stop.email })}
                action={() => resume(stop)}
              >
                {t('Resume')}
              </ActionButton>
            ),
        },
      ]}
    />
  );
}
