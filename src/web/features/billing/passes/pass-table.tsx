import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { HeldPass } from '#contract/calls/payments.ts';
import { localName } from '#contract/local-name.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { type Column, Table } from '#web/ui/table.tsx';

const states: Record<HeldPass['state'], { label: Message; tone: BadgeTone }> = {
  running: { label: msg('Running'), tone: 'success' },
  upcoming: { label: msg('Up next'), tone: 'neutral' },
  ended: { label: msg('Ended'), tone: 'neutral' },
  withdrawn: { label: msg('Withdrawn'), tone: 'danger' },
};

export function PassTable({ passes }: { passes: HeldPass[] }): ReactNode {
  const dates = useDates();
  const dateOf = (pass: HeldPass, edge: 'startsAt' | 'endsAt'): ReactNode =>
    pass.startsAt === pass.endsAt ? (
      <span className="text-muted">{t('Never ran')}</span>
    ) : (
      dates.withTime(pass[edge])
    );
  const columns: Column<HeldPass>[] = [
    {
      header: t('Pass'),
      isMain: true,
      cell: ({ payment }) => (
        <bdi className="font-semibold">
          {payment ? localName(payment.planLabel) : t('Complimentary pass')}
        </bdi>
      ),
    },
    { header: t('Status'), cell: (pass) => <PassState pass={pass} /> },
    { header: t('From'), cell: (pass) => dateOf(pass, 'startsAt') },
    { header: t('Until'), cell: (pass) => dateOf(pass, 'endsAt') },
    {
      header: t('Price'),
      className: 'whitespace-nowrap md:text-end',
      cell: ({ payment }) => (payment ? formatMoney(payment) : t('Free')),
    },
    {
      header: t('Receipt'),
      className: 'whitespace-nowrap md:text-end',
      cell: ({ payment }) =>
        payment ? (
          <Link to={`/receipts/${payment._id}`} className="link -my-3 inline-block py-3">
            {t('View receipt')}
          </Link>
        ) : (
          <span className="text-muted">{t('None')}</span>
        ),
    },
  ];
  return <Table caption={t('Your passes')} columns={columns} rows={passes} rowKey={({ _id }) => _id} />;
}

function PassState({ pass }: { pass: HeldPass }): ReactNode {
  const { label, tone } = states[pass.state];
  return <Badge tone={tone}>{pass.payment?.status === 'refunded' ? t('Refunded') : t(label)}</Badge>;
}
