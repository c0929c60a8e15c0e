import { type ReactNode, useRef } from 'react';
import { useRevalidator } from 'react-router';
import type { Answer } from '#contract/api.ts';
import type { SiteProfile } from '#contract/calls/site.ts';
import { api } from '#web/api/api.ts';
import { SaveBar } from '#web/features/dashboard/save-bar.tsx';
import { useGuardedSave } from '#web/features/dashboard/use-guarded-save.ts';
import { Form } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import {
  FooterSettings,
  MastheadSettings,
  SponsorSettings,
  SubmissionSettings,
  TimeSettings,
} from './settings-sections.tsx';
import {
  changesBetween,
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
  const { revalidate } = useRevalidator();
  const guarded = useGuardedSave(settings.version);
  const opened = useRef<SiteProfile>(settings);

  async function save(values: SettingsValues): Promise<void> {
    const wanted = await settingsOfValues(values);
    const changes = changesBetween(opened.current, wanted);
    await guarded((seenVersion) => api('PATCH /site/settings', { body: { ...changes, seenVersion } }));
    opened.current = wanted;
    form.reset(valuesOfSettings(wanted));
    toast('Updated successfully!');
    await revalidate();
  }

  return (
    <Form form={form} onSubmit={save}>
      <MastheadSettings form={form} saved={saved} />
      <TimeSettings form={form} saved={saved} timeZones={timeZones} />
      <SubmissionSettings form={form} saved={saved} />
      <FooterSettings form={form} saved={saved} />
      <SponsorSettings form={form} saved={saved} />
      <SaveBar label="Save settings" isDirty={form.formState.isDirty} />
    </Form>
  );
}
