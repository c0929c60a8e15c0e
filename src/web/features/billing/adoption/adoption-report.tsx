import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { payersAtPrice } from '#contract/adoption.ts';
import type { Adoption, LeftOutPayer } from '#contract/calls/adoption.ts';
import { t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { buttonClass, ButtonLink } from '#web/ui/button.tsx';

export function AdoptionReport({ adoption }: { adoption: Adoption }): ReactNode {
  const { adopted, ready, notAdopted, withoutAccess, unchecked, prices } = adoption;
  const figures = [
    { label: t('Not checked yet'), count: unchecked },
    { label: t('Ready to adopt'), count: ready },
    { label: t('Adopted'), count: adopted },
    { label: t('Left with a pass'), count: notAdopted - withoutAccess },
    { label: t('Left without access'), count: withoutAccess },
  ].filter(({ count }) => count > 0);
  return (
    <>
      <dl className="flex flex-wrap gap-x-10 gap-y-3">
        {figures.map(({ label, count }) => (
          <div key={label}>
            <dt className="small-print">{label}</dt>
            <dd className="headline text-3xl tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      {prices.length > 0 && (
        <div className="text-sm">
          <h3 className="mb-1 font-semibold">{t('Their prices, before any discount')}</h3>
          <ul className="flex flex-wrap gap-x-8 gap-y-1 tabular-nums">
            {prices.map(payersAtPrice).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      )}
      {adoption.attentionCount > 0 && <Attention {...adoption} />}
    </>
  );
}

function Attention({ attention, attentionCount, notAdopted, ready, unchecked }: Adoption): ReactNode {
  const title = t('{count, plural, one {# reader needs} other {# readers need}} a look', {
    count: attentionCount,
  });
  // Before the others are adopted, that list would hold them too.
  const areInList =
    ready + unchecked === 0 && notAdopted > 0 && attention.some(({ finding }) => finding !== 'ended');
  return (
    <div>
      <h3 className="mb-2 text-sm font-semibold">{title}</h3>
      <ul aria-label={title} tabIndex={0} className="max-h-80 overflow-y-auto border-t text-sm">
        {attention.map((payer) => (
          <PayerLine key={payer._id} {...payer} />
        ))}
      </ul>
      {attentionCount > attention.length && (
        <p className="small-print mt-2">
          {t('{count, number} of them are not shown.', { count: attentionCount - attention.length })}
        </p>
      )}
      <div className="mt-3 flex flex-wrap gap-2">
        <a
          href="/api/adoption.csv"
          download="not-adopted.csv"
          className={buttonClass({ variant: 'secondary', size: 'small' })}
        >
          <Download size={16} /> {t('Download CSV')}
        </a>
        {areInList && (
          <ButtonLink to="/dashboard/readers?state=unadopted" variant="secondary" size="small">
            {t('Give passes under Readers')}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

function PayerLine({ email, reason, finding, accessEndsAt }: LeftOutPayer): ReactNode {
  const dates = useDates();
  return (
    <li className="border-b py-2">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <bdi className="font-semibold wrap-anywhere">{email}</bdi>
        {accessEndsAt ? (
          <Badge>{t('Until {date}', { date: dates.short(accessEndsAt) })}</Badge>
        ) : (
          finding !== 'ready' && <Badge tone="danger">{t('No access')}</Badge>
        )}
      </div>
      <p className="text-soft">{reason}</p>
    </li>
  );
}
