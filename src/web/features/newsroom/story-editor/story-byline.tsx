import type { ReactNode } from 'react';
import { BylinesField } from '#web/features/newsroom/bylines/bylines-field.tsx';
import { useOwner } from '#web/features/newsroom/drafts/use-owner.ts';
import { useStory } from './use-story.ts';

export function StoryByline(): ReactNode {
  const { form, draft, article } = useStory();
  return <BylinesField form={form} owner={useOwner({ article, owner: draft.sharedBy })} />;
}
