import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { quietApi } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useStory } from './use-story.ts';

/** An editor's unsent edit does not open by itself once the article has changed, if only by a tag. */
export function EarlierEditNotice({ articleId }: { articleId: string }): ReactNode {
  const { draft, reopen } = useStory();
  const dates = useDates();
  const { data } = useQuery({
    queryKey: ['earlierEdits', draft.draftId],
    queryFn: () => quietApi('GET /drafts'),
    gcTime: 0,
  });
  const earlier = data?.find((each) => each.articleId === articleId && each._id !== draft.draftId);
  if (!earlier || draft.opened.version > 0) return null;
  const resume = (
    <Button variant="secondary" size="small" onClick={() => reopen({ articleId, draftId: earlier._id })}>
      {t('Continue that edit')}
    </Button>
  );
  return (
    <Notice title={t('You have an unsent edit of this story.')} action={resume}>
      {t('It was last saved on {time}, and began from another version.', {
        time: dates.withTime(earlier.savedAt),
      })}
    </Notice>
  );
}
