import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Answer } from '#contract/api.ts';
import { type SupportSettings, supportSettings } from '#contract/calls/support.ts';
import { t } from '#contract/messages.ts';
import { currencyOf } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { typedNumber } from '#web/shared/forms/typed-number.ts';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { standardAppeal } from './support-link.tsx';

type Stored = Answer<'GET /support/settings'>;

const schema = supportSettings.extend({
  prices: z
    .string()
    .transform((typed) => typed.split(/,?\s+/).filter(Boolean).map(typedNumber))
    .refine((prices) => !prices.some(Number.isNaN), {
      error: () => t('Suggested amounts must be a list like 5, 7.50, 10'),
    }),
});

function inForm({ version, isOn, appeal, prices }: Stored): {
  values: z.input<typeof schema>;
  version: string;
} {
  return { values: { isOn, appeal, prices: prices.join(', ') }, version };
}

export function SupportSettingsForm({ stored }: { stored: Stored }): ReactNode {
  const { name, plans } = useSite();
  const { values, version } = inForm(stored);
  const form = useZodForm(schema, values);
  const guarded = useGuardedSave(form, { version, read: () => api('GET /support/settings').then(inForm) });

  function save(settings: SupportSettings): Promise<void> {
    return guarded((seenVersion) =>
      api('PUT /support/settings', { body: { ...settings, seenVersion } }).then(inForm),
    );
  }

  return (
    <KeptForm subject="support" form={form} onSubmit={save}>
      <DeskSection title={t('Asking')} note={t('Adds a page, and a link in the footer and under articles.')}>
        <Checkbox
          label={t('Ask readers for support')}
          hint={t('If you switch it off, monthly support goes on until its reader cancels.')}
          defaultChecked={values.isOn}
          {...form.register('isOn')}
        />
        <TextArea
          label={t('Appeal')}
          rows={3}
          placeholder={standardAppeal(name)}
          hint={t('A sentence or two, shown on the page and under articles.')}
          defaultValue={values.appeal}
          {...form.register('appeal')}
        />
      </DeskSection>
      <DeskSection title={t('Amounts')} note={t('A reader can always type another.')}>
        <TextField
          label={t('Suggested amounts in {currency}', { currency: currencyOf(plans).toUpperCase() })}
          hint={t('Up to four, like 5, 7.50, 10. The currency is that of the plans.')}
          autoComplete="off"
          defaultValue={values.prices}
          {...form.register('prices')}
        />
      </DeskSection>
      <SaveBar label={t('Save')} isDirty={form.formState.isDirty} />
    </KeptForm>
  );
}
