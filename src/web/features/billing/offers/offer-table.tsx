import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { ListedOffer } from '#contract/calls/offers.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { datesIn } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { announce, confirm, toast } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';
import { benefitInWords } from './offer-wording.ts';

const states: Record<ListedOffer['state'], { label: Message; tone: BadgeTone }> = {
  live: { label: msg('Live|an offer or link that still works'), tone: 'success' },
  spent: { label: msg('Used up'), tone: 'neutral' },
  ended: { label: msg('Ended'), tone: 'neutral' },
  withdrawn: { label: msg('Withdrawn'), tone: 'danger' },
};

export function OfferTable({ offers }: { offers: ListedOffer[] }): ReactNode {
  const { plans } = useSite();
  const planOf = (offer: ListedOffer): Plan | undefined => plans.find(({ value }) => value === offer.plan);
  const isForPass = (offer: ListedOffer): boolean =>
    offer.plan ? !planOf(offer)?.renews : !plans.some(({ renews }) => renews);
  const columns: Column<ListedOffer>[] = [
    {
      header: t('Code'),
      isMain: true,
      cell: (offer) => (
        <>
          <bdi className="font-semibold">{offer.code}</bdi>
          <p className="small-print">{benefitInWords(offer, isForPass(offer))}</p>
        </>
      ),
    },
    {
      header: t('For'),
      cell: (offer) => (
        <>
          <bdi>{offer.plan ? (planOf(offer)?.label ?? t('A plan that has gone')) : t('Any plan')}</bdi>
          {offer.domain && (
            <p className="small-print wrap-anywhere">
              {t('Addresses at {domain}', { domain: offer.domain })}
            </p>
          )}
        </>
      ),
    },
    {
      header: t('Uses'),
      cell: ({ uses, heldUses, mostUses }) => (
        <>
          {mostUses
            ? t('{uses, number} of {mostUses, number}', { uses, mostUses })
            : t('{uses, number}', { uses })}
          {heldUses > 0 && <p className="small-print">{t('{count} at checkout', { count: heldUses })}</p>}
        </>
      ),
    },
    {
      header: t('Last day'),
      className: 'whitespace-nowrap',
      cell: ({ lastDay }) => (lastDay ? datesIn('UTC').short(lastDay) : t('None')),
    },
    {
      header: t('Status'),
      cell: ({ state }) => <Badge tone={states[state].tone}>{t(states[state].label)}</Badge>,
    },
    { header: t('Actions'), isAction: true, cell: (offer) => <OfferActions offer={offer} /> },
  ];
  return <Table caption={t('Offers')} columns={columns} rows={offers} rowKey={({ _id }) => _id} />;
}

function OfferActions({ offer: { _id: id, code, plan, state } }: { offer: ListedOffer }): ReactNode {
  const { origin } = useSite();
  const { revalidate } = useRevalidator();

  async function copyLink(): Promise<void> {
    const search = new URLSearchParams(plan ? { plan, code } : { code });
    const url = `${origin}${plan ? '/payment' : '/subscriptions'}?${search.toString()}`;
    try {
      await navigator.clipboard.writeText(url);
      toast(t('Link copied'));
    } catch {
      await announce({ title: t('Copy this link'), text: url, kind: 'info' });
    }
  }

  async function withdraw(): Promise<void> {
    const isSure = await confirm({
      title: t('Withdraw {code}?', { code }),
      text: t('Nobody can start a checkout with it any more. Whoever has used it keeps what it gave.'),
      confirmLabel: t('Yes, withdraw'),
    });
    if (!isSure) return;
    await api('POST /offers/:id/withdraw', { params: { id } });
    await revalidate();
  }

  if (state === 'withdrawn') return null;
  return (
    <div className="flex items-center gap-4 whitespace-nowrap">
      {state === 'live' && (
        <ActionButton variant="text" action={copyLink} aria-label={t('Copy link to {code}', { code })}>
          {t('Copy link')}
        </ActionButton>
      )}
      <ActionButton variant="text" action={withdraw} aria-label={t('Withdraw {code}', { code })}>
        {t('Withdraw')}
      </ActionButton>
    </div>
  );
}
