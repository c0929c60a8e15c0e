import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { StorySwitches } from '#web/features/newsroom/articles/story-switches.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { PanelSection } from './panel-section.tsx';
import { useStory } from './use-story.ts';

export function TalkSection(): ReactNode {
  const { article } = useStory();
  const { actor } = useSession();
  if (!article || !can(actor, 'comments.switch', { ownerId: article.authorId })) return null;
  return (
    <PanelSection title={t('Readers’ responses')}>
      <StorySwitches articleId={article._id} />
    </PanelSection>
  );
}
