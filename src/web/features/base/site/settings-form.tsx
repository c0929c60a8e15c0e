import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import {
  EmbedSettings,
  FooterSettings,
  MastheadSettings,
  PaywallSettings,
  SponsorSettings,
  SubmissionSettings,
  TimeSettings,
} from './settings-sections.tsx';
import {
  settingsOfValues,
  type SettingsValues,
  settingsValues,
  valuesOfSettings,
} from './settings-values.ts';

export function SettingsForm({
  settings,
  timeZones,
}: {
  settings: Answer<'GET /site/settings'>;
  timeZones: string[];
}): ReactNode {
  const saved = valuesOfSettings(settings);
  const form = useZodForm(settingsValues, saved);
  const guarded = useGuardedSave(form, {
    version: settings.version,
    async read() {
      const stored = await api('GET /site/settings');
      return { values: valuesOfSettings(stored), version: stored.version };
    },
  });

  function save(values: SettingsValues): Promise<void> {
    return guarded(async (seenVersion) => {
      const wanted = await settingsOfValues(values);
      const { version } = await api('PATCH /site/settings', { body: { ...wanted, seenVersion } });
      return { values: valuesOfSettings(wanted), version };
    });
  }

  return (
    <KeptForm subject="settings" form={form} onSubmit={save}>
      <MastheadSettings form={form} saved={saved} />
      <TimeSettings form={form} saved={saved} timeZones={timeZones} />
      <SubmissionSettings form={form} saved={saved} />
      <PaywallSettings form={form} saved={saved} />
      <EmbedSettings form={form} saved={saved} />
      <FooterSettings form={form} saved={saved} />
      <SponsorSettings form={form} saved={saved} />
      <SaveBar label={t('Save settings')} isDirty={form.formState.isDirty} />
    </KeptForm>
  );
}
