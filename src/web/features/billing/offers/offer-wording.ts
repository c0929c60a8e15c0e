import type { Benefit } from '#contract/calls/offers.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import type { Plan } from '#contract/plans.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';

/** '20% off for 3 months'. A pass is paid once, so its discount has no duration. */
export function benefitInWords(benefit: Benefit, isForPass: boolean): string {
  const { percentOff, amountOff, trialDays, currency, duration, months } = benefit;
  if (trialDays) return t('{days, plural, one {# day} other {# days}} free', { days: trialDays });
  const saving = amountOff
    ? formatMoney({ amount: amountOff, currency })
    : t('{share, number, percent}', { share: (percentOff ?? 0) / 100 });
  if (isForPass) return t('{saving} off', { saving });
  return t(
    '{duration, select, once {{saving} off the first payment} forever {{saving} off every payment} other {{saving} off for {months, plural, one {# month} other {# months}}}}',
    { duration, saving, months: months ?? 0 },
  );
}

/** What a list of plans says beside the price. Empty for a plain plan. */
export function conditionsOf({ trialDays, domain }: Plan): string {
  return joinSentences(
    trialDays !== undefined &&
      t('{days, plural, one {# day} other {# days}} free at first.', { days: trialDays }),
    domain !== undefined && t('For verified addresses at {domain}.', { domain }),
  );
}
