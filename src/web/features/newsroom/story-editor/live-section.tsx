import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { liveDeskPath } from '#contract/live.ts';
import { t } from '#contract/messages.ts';
import { CoverageButton } from '#web/features/newsroom/live/coverage-button.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { PanelSection } from './panel-section.tsx';
import { useStory } from './use-story.ts';

export function LiveSection(): ReactNode {
  const { form, article, reread } = useStory();
  const { field } = useController({ control: form.control, name: 'isLiveBlog' });
  if (!article?.isLiveBlog) {
    return (
      <PanelSection>
        <Checkbox
          label={t('Cover it live')}
          hint={field.value && t('Once the story is published or updated, reporters can post updates to it.')}
          className="-my-2"
          checked={field.value}
          onChange={({ target }) => field.onChange(target.checked)}
        />
      </PanelSection>
    );
  }
  const isRunning = article.coverageEndedAt === null;
  return (
    <PanelSection title={t('Live coverage')}>
      {article.status !== 'approved' && (
        <p className="text-sm text-muted">{t('Updates can be posted only while the story is published.')}</p>
      )}
      <div className="flex flex-wrap gap-2">
        {article.status === 'approved' && (
          <ButtonLink
            to={liveDeskPath(article._id)}
            size="small"
            variant={isRunning ? 'primary' : 'secondary'}
          >
            {isRunning ? t('Post an update') : t('Open the updates')}
          </ButtonLink>
        )}
        <CoverageButton articleId={article._id} isRunning={isRunning} onChanged={reread} />
      </div>
    </PanelSection>
  );
}
