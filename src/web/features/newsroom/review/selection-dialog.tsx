import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { UpdateArticleDialog } from '#web/features/newsroom/writing/update-article-dialog.tsx';
import { LoadState } from '#web/shared/forms/load-state.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { CorrectionDialog } from './corrections.tsx';
import { ManuscriptReader } from './manuscript-reader.tsx';
import { ScheduleDialog } from './schedule-dialog.tsx';
import type { Select, Selection } from './selection.ts';
import { DeclineDialog, RequestChangesDialog } from './send-back-dialogs.tsx';
import { useDeskRefresh } from './use-desk-list.ts';

type SelectionDialogProps = Selection & { onChange: Select };

const decisionDialogs = {
  decline: DeclineDialog,
  requestChanges: RequestChangesDialog,
  schedule: ScheduleDialog,
  correct: CorrectionDialog,
};

/** The dialog for what the editor chose to do with an article. */
export function SelectionDialog(props: SelectionDialogProps): ReactNode {
  if (props.task === 'read' || props.task === 'edit') return <ManuscriptDialog {...props} />;
  const { task, article, isFromReader, onChange } = props;
  const DecisionDialog = decisionDialogs[task];
  const close = (): void => onChange(undefined);
  const read = (): void => onChange({ task: 'read', article });
  return (
    <DecisionDialog article={article} onDone={close} onCancel={isFromReader ? read : close} onReread={read} />
  );
}

function ManuscriptDialog({ task, article, onChange }: SelectionDialogProps): ReactNode {
  const refresh = useDeskRefresh();
  const manuscript = useQuery({
    queryKey: ['manuscript', article._id],
    queryFn: () => api('GET /articles/:id', { params: { id: article._id } }),
    // Read anew for each opening, and never swapped while it is being read.
    gcTime: 0,
    staleTime: Infinity,
    refetchOnMount: 'always',
  });
  const close = (): void => onChange(undefined);

  if (task === 'edit' && manuscript.data) {
    return <UpdateArticleDialog article={manuscript.data} onClose={close} onSaved={() => void refresh()} />;
  }
  return (
    <Dialog
      size="large"
      title={(manuscript.data ?? article).articleTitle ?? t('Article')}
      closesOnOutsideClick
      onClose={close}
    >
      {manuscript.isSuccess && !manuscript.isFetching ? (
        <ManuscriptReader article={manuscript.data} onChange={onChange} />
      ) : (
        <LoadState query={manuscript} failure={t('Error loading the article')} />
      )}
    </Dialog>
  );
}
