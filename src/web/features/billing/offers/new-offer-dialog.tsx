import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useRevalidator } from 'react-router';
import type { OfferForm } from '#contract/calls/offers.ts';
import { t } from '#contract/messages.ts';
import { currencyOf } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { DomainField } from './domain-field.tsx';
import { blankOffer, offerValues } from './offer-values.ts';

export function NewOfferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { plans } = useSite();
  const { revalidate } = useRevalidator();
  const form = useZodForm(offerValues, blankOffer);
  const { control, register } = form;
  const [plan, gives, duration] = useWatch({ control, name: ['plan', 'gives', 'duration'] });
  const mayRenew = plans.some(({ value, renews }) => renews && (!plan || value === plan));
  const sizeLabels = {
    percentOff: t('Percent off'),
    priceOff: t('Amount off in {currency}', { currency: currencyOf(plans).toUpperCase() }),
    trialDays: t('Free days'),
  };

  async function add(offer: OfferForm): Promise<void> {
    await api('POST /offers', { body: mayRenew ? offer : { ...offer, duration: 'once' } });
    toast(t('{code} is live', { code: offer.code }));
    await revalidate();
    onClose();
  }

  return (
    <Dialog title={t('New Code')} onClose={onClose}>
      <KeptForm subject="offer" form={form} onSubmit={add}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label={t('Code')}
            autoComplete="off"
            controlClassName="uppercase"
            {...register('code')}
          />
          <Select label={t('Plan')} placeholder={t('Any plan')} {...register('plan')}>
            {plans.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          <Select label={t('It gives')} {...register('gives')}>
            <option value="percentOff">{t('A percentage off')}</option>
            <option value="priceOff">{t('An amount off')}</option>
            <option value="trialDays" disabled={!mayRenew}>
              {t('A free trial')}
            </option>
          </Select>
          <TextField
            key={gives}
            label={sizeLabels[gives]}
            inputMode="decimal"
            autoComplete="off"
            {...register(gives)}
          />
          {mayRenew && gives !== 'trialDays' && (
            <>
              <Select
                label={t('A subscriber keeps it')}
                className={duration === 'months' ? undefined : 'sm:col-span-2'}
                {...register('duration')}
              >
                <option value="once">{t('For the first payment')}</option>
                <option value="months">{t('For some months')}</option>
                <option value="forever">{t('For every payment')}</option>
              </Select>
              {duration === 'months' && (
                <TextField label={t('Months')} inputMode="numeric" {...register('months')} />
              )}
            </>
          )}
          <TextField
            label={t('Last day')}
            type="date"
            hint={t('Leave it empty for no end.')}
            {...register('lastDay')}
          />
          <TextField
            label={t('Number of uses')}
            inputMode="numeric"
            autoComplete="off"
            hint={t('Leave it empty for no limit. Each reader has one.')}
            {...register('mostUses')}
          />
          <DomainField {...register('domain')} />
        </div>
        <SubmitButton>{t('Add Code')}</SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
