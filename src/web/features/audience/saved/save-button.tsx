import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api, quietApi } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSession } from '#web/shared/session/session.tsx';

/** If the state could not be loaded, the button still saves, which does no harm twice. */
export function SaveButton({ articleId }: { articleId: string }): ReactNode {
  const { me } = useSession();
  const queries = useQueryClient();
  const params = { id: articleId };
  const queryKey = ['saved', articleId, me?._id];
  const { data } = useQuery({
    queryKey,
    queryFn: () => quietApi('GET /savedArticles/:id', { params }),
    // The Saved page may change it meanwhile.
    gcTime: 0,
  });
  const isSaved = data?.isSaved ?? false;

  async function toggle(): Promise<void> {
    const state = await api(isSaved ? 'DELETE /savedArticles/:id' : 'PUT /savedArticles/:id', { params });
    await queries.cancelQueries({ queryKey });
    queries.setQueryData(queryKey, state);
  }

  return (
    <ActionButton
      action={toggle}
      title={isSaved ? t('Remove from your saved articles') : t('Save for later')}
    >
      <Bookmark size={16} className={isSaved ? 'fill-accent text-accent' : undefined} />
      {isSaved ? t('Saved|for later') : t('Save|for later')}
    </ActionButton>
  );
}
