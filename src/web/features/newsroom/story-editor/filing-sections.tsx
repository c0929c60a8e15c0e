import type { ReactNode } from 'react';
import { msg, t } from '#contract/messages.ts';
import { AccessField } from '#web/features/newsroom/writing/access-field.tsx';
import { FilingFields } from '#web/features/newsroom/writing/filing-fields.tsx';
import { PanelSection } from './panel-section.tsx';
import { useOriginalId } from './translation/use-translation.ts';
import { useStory } from './use-story.ts';

export function AccessSection(): ReactNode {
  const { form, article } = useStory();
  if (useOriginalId()) {
    return (
      <PanelSection title={t('Who can read it')}>
        <p className="text-sm text-muted">{t('Whoever can read its original. Change that there.')}</p>
      </PanelSection>
    );
  }
  return (
    <PanelSection>
      <AccessField
        form={form}
        present={article?.access}
        uncutHint={msg('Others get a short teaser. To show more, type / in the text and choose the cut.')}
      />
    </PanelSection>
  );
}

export function FilingSection(): ReactNode {
  const { form, publisherNames } = useStory();
  return (
    <PanelSection>
      <FilingFields
        form={form}
        publisherLabel={t('Publisher')}
        publisherPrompt={t('Select Publisher')}
        publisherNames={publisherNames}
      />
    </PanelSection>
  );
}
