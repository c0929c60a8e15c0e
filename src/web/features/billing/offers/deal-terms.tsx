import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { z } from 'zod';
import type { Quote } from '#contract/calls/offers.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { codeField } from '#contract/offer-fields.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { benefitInWords } from './offer-wording.ts';
import type { Deal } from './use-deal.ts';

const typedCode = z.object({ code: codeField });

/** A checkout's trial or discount, and its field for a code. Nothing where the paper has neither. */
export function DealTerms({ deal }: { deal: Deal }): ReactNode {
  const { plan, quote, refused, planRefusal, failed } = deal;
  const carry = useCarryCode();
  if (!plan) return null;
  if (planRefusal) return <Notice kind="pending">{planRefusal}</Notice>;
  if (failed) return <RetryNotice title={t('The price could not be checked.')} query={failed} />;
  if (!deal.isPayable) return <Spinner className="py-6" />;
  if (!quote) return null;
  const remove = quote.offer && (
    <Button variant="text" size="small" onClick={() => void carry(undefined)}>
      {t('Remove code')}
    </Button>
  );
  return (
    <>
      <DealNotice plan={plan} quote={quote} action={remove} />
      {!quote.offer && (quote.takesCodes || refused) && <CodeForm plan={plan} refused={refused} />}
    </>
  );
}

/** For the choice of plan, to which a link may bring a code. */
export function DealPreview({ deal: { plan, quote, refused, planRefusal } }: { deal: Deal }): ReactNode {
  const cause = planRefusal ?? refused?.cause;
  return (
    <>
      {cause && <Notice kind="pending">{cause}</Notice>}
      {plan && quote && <DealNotice plan={plan} quote={quote} />}
    </>
  );
}

function DealNotice({ plan, quote, action }: { plan: Plan; quote: Quote; action?: ReactNode }): ReactNode {
  const { offer, trialDays, currency } = quote;
  if (!offer && !trialDays) return null;
  const price = formatMoney(quote);
  const listPrice = formatMoney({ amount: quote.listAmount, currency });
  const title = trialDays
    ? t('You pay nothing today.')
    : t('You pay {price} today, instead of {listPrice}.', { price, listPrice });
  return (
    <Notice kind="success" title={title} action={action}>
      {joinSentences(
        offer && t('{code}: {benefit}.', { code: offer.code, benefit: benefitInWords(offer, !plan.renews) }),
        trialDays !== null &&
          t(
            'Your card is first charged in {days, plural, one {# day} other {# days}}, unless you cancel before.',
            {
              days: trialDays,
            },
          ),
        Boolean(offer && plan.trialDays) && t('A code takes the place of the usual free trial.'),
      )}
    </Notice>
  );
}

function CodeForm({ plan, refused }: { plan: Plan; refused: Deal['refused'] }): ReactNode {
  const [isOpen, setOpen] = useState(refused !== undefined);
  const form = useZodForm(typedCode, { code: refused?.code ?? '' });
  const carry = useCarryCode();

  async function apply({ code }: z.output<typeof typedCode>): Promise<void> {
    await api('GET /quote', { query: { plan: plan.value, code } });
    await carry(code);
  }

  if (!isOpen) {
    return (
      <Button
        variant="text"
        size="small"
        className="-my-3 self-start underline"
        onClick={() => setOpen(true)}
      >
        {t('Have a code?')}
      </Button>
    );
  }
  return (
    <Form form={form} onSubmit={apply}>
      <TextField
        label={t('Code')}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        autoFocus={!refused}
        error={form.formState.isSubmitted ? undefined : refused?.cause}
        action={<SubmitButton variant="secondary">{t('Apply|redeem a code')}</SubmitButton>}
        {...form.register('code')}
      />
    </Form>
  );
}

/** The code travels in the address, so that it outlasts a reload, a sign-in and another choice of plan. */
function useCarryCode(): (code: string | undefined) => Promise<void> {
  const location = useLocation();
  const navigate = useNavigate();
  return async (code) => {
    const search = new URLSearchParams(location.search);
    if (code) search.set('code', code);
    else search.delete('code');
    const state: unknown = location.state;
    await navigate({ search: search.toString() }, { state, replace: true, preventScrollReset: true });
  };
}
