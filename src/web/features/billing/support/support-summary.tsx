import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';

/** What is given, set like a bill. */
export function SupportSummary({ money, isMonthly }: { money: Money; isMonthly?: boolean }): ReactNode {
  return (
    <section aria-label={t('Your support')} className="border-t-2 border-b border-t-ink py-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="headline text-2xl">{isMonthly ? t('Monthly support') : t('Support')}</h2>
        <p className="headline text-4xl font-medium">{formatMoney(money)}</p>
      </div>
      <p className="teaser mt-3">
        {isMonthly
          ? t('You pay every month until you cancel, which you can do on this page at any time.')
          : t('You pay once, and nothing renews by itself.')}
      </p>
    </section>
  );
}
