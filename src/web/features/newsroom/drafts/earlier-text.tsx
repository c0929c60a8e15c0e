import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DraftText } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { textOfArticle } from './draft-text.ts';
import type { OpenDraft } from './use-draft.ts';

interface EarlierTextProps {
  id: string;
  draft: OpenDraft;
  onRestored: () => void;
}

/** One entry of the history against the present text. */
export function EarlierText({ id, draft, onRestored }: EarlierTextProps): ReactNode {
  const { autosave } = draft;
  const earlier = useQuery({
    queryKey: ['earlierText', id],
    queryFn: async () => textOfArticle(await api('GET /draftHistory/:id', { params: { id } })),
    gcTime: 0,
  });
  const restore = useSubmit(async (text: DraftText) => {
    await autosave.flush();
    if (!['saved', 'untouched'].includes(autosave.state.phase)) {
      throw new Error(t('Your present text is not on the server yet, so it was not replaced.'));
    }
    draft.fill({ ...text, access: autosave.text.access });
    onRestored();
  });
  if (earlier.isPending) return <Spinner />;
  if (earlier.isError) return <RetryNotice title={t('This text could not be loaded.')} query={earlier} />;
  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex-1 basis-60 text-sm text-muted">
          {t(
            'What you have added since is underlined, and what you have removed is struck through. Restoring keeps your present text in the history.',
          )}
        </p>
        <Button size="small" busy={restore.isBusy} onClick={() => void restore.submit(earlier.data)}>
          {t('Restore this text')}
        </Button>
      </div>
      {restore.failure && <Notice kind="error">{restore.failure}</Notice>}
      <ArticleDifference before={earlier.data} after={autosave.text} />
    </div>
  );
}
