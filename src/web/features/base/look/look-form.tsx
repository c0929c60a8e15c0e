import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import { marks } from '#contract/look.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { ColourSection } from './colour-section.tsx';
import { LookPreview } from './look-preview.tsx';
import { CssSection, MastheadSection, SwitchSection, TypeSection } from './look-sections.tsx';
import { type LookValues, lookValues, shownLookOf, valuesOfLook } from './look-values.ts';
import { storeMark } from './mark-field.tsx';

interface LookFormProps {
  look: Answer<'GET /site/look'>;
  /** The slug of a story to preview, if the paper has one. */
  article: string | undefined;
}

export function LookForm({ look, article }: LookFormProps): ReactNode {
  const saved = valuesOfLook(look);
  const form = useZodForm(lookValues, saved);
  const guarded = useGuardedSave(form, {
    version: look.version,
    async read() {
      const stored = await api('GET /site/look');
      return { values: valuesOfLook(stored), version: stored.version };
    },
  });

  function save(values: LookValues): Promise<void> {
    return guarded(async (seenVersion) => {
      const sent = { ...values };
      for (const mark of marks) sent[mark] = await storeMark(values[mark], mark);
      const wanted = { ...shownLookOf(sent), ownCss: sent.ownCss };
      const { version } = await api('PATCH /site/look', { body: { ...wanted, seenVersion } });
      return { values: valuesOfLook(wanted), version };
    });
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 lg:grid-cols-[18rem_minmax(0,1fr)] xl:grid-cols-[21rem_minmax(0,1fr)]">
      <LookPreview form={form} article={article} />
      <KeptForm subject="look" form={form} onSubmit={save}>
        <TypeSection form={form} />
        <ColourSection form={form} />
        <MastheadSection form={form} />
        <SwitchSection form={form} saved={saved} />
        <CssSection form={form} saved={saved} />
        <SaveBar label={t('Save look')} isDirty={form.formState.isDirty} />
      </KeptForm>
    </div>
  );
}
