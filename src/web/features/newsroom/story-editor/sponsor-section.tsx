import type { ReactNode } from 'react';
import { plainField } from '#contract/article-fields.ts';
import { t } from '#contract/messages.ts';
import { TextField } from '#web/ui/form/text-field.tsx';
import { PanelSection } from './panel-section.tsx';
import { useStory } from './use-story.ts';

export function SponsorSection(): ReactNode {
  const { form } = useStory();
  return (
    <PanelSection>
      <TextField
        label={t(plainField('sponsoredBy').label)}
        hint={t('If somebody paid for the story, name them. Every reader then sees it labelled.')}
        autoComplete="off"
        {...form.register('sponsoredBy')}
      />
    </PanelSection>
  );
}
