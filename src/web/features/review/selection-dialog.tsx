import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#web/api/api.ts';
import { UpdateArticleDialog } from '#web/features/writing/update-article-dialog.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DeclineDialog } from './decline-dialog.tsx';
import { LoadState } from './load-state.tsx';
import { ManuscriptReader } from './manuscript-reader.tsx';
import type { Select, Selection } from './selection.ts';
import { useDeskRefresh } from './use-desk-list.ts';

interface SelectionDialogProps extends Selection {
  onChange: Select;
}

/** The dialog for what the editor chose to do with an article. */
export function SelectionDialog({ task, article, onChange }: SelectionDialogProps): ReactNode {
  const refresh = useDeskRefresh();
  const manuscript = useQuery({
    queryKey: ['manuscript', article._id],
    queryFn: () => api('GET /articles/:id', { params: { id: article._id } }),
    enabled: task !== 'decline',
    // Read anew for each opening, and never swapped while it is being read.
    gcTime: 0,
    staleTime: Infinity,
  });
  const close = (): void => onChange(undefined);

  function reread(): void {
    void manuscript.refetch();
    onChange({ task: 'read', article });
  }

  if (task === 'decline') return <DeclineDialog article={article} onClose={close} onReread={reread} />;
  if (task === 'edit' && manuscript.data) {
    return <UpdateArticleDialog article={manuscript.data} onClose={close} onSaved={() => void refresh()} />;
  }
  return (
    <Dialog
      size="large"
      title={(manuscript.data ?? article).articleTitle}
      closesOnOutsideClick
      onClose={close}
    >
      {manuscript.isSuccess && !manuscript.isFetching ? (
        <ManuscriptReader article={manuscript.data} onChange={onChange} />
      ) : (
        <LoadState query={manuscript} failure="Error loading the article" />
      )}
    </Dialog>
  );
}
