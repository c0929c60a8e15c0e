import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { Navigate } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { BinnedDraft } from '#web/features/newsroom/drafts/binned-draft.tsx';
import { showDraftInAddress } from '#web/features/newsroom/drafts/draft-address.ts';
import { DraftLoading } from '#web/features/newsroom/drafts/draft-loading.tsx';
import { type OpenedDraft, useOpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { openEdit, resumeEdit } from './open-edit.ts';
import { UpdateArticleForm } from './update-article-form.tsx';
import { whatFollows } from './what-follows.ts';

interface EditDialogProps {
  onClose: () => void;
  /** For data that no loader holds: the page's own is reloaded anyway. */
  onSaved?: () => void;
}

export function UpdateArticleDialog({
  article,
  ...rest
}: EditDialogProps & { article: Manuscript }): ReactNode {
  const { actor } = useSession();
  const [wantsAuthors, setWantsAuthors] = useState(false);
  const opening = useOpenedDraft(actor && (() => openEdit(actor, article, wantsAuthors)), wantsAuthors);

  function switchText(): void {
    showDraftInAddress(undefined);
    setWantsAuthors(!wantsAuthors);
  }

  return (
    <EditDialog opening={opening} onSwitch={article.revisionStatus ? switchText : undefined} {...rest} />
  );
}

/** The same dialog, reached by its draft. */
export function ResumedEditDialog(props: EditDialogProps & { draftId: string }): ReactNode {
  const { actor } = useSession();
  const opening = useOpenedDraft(actor && (() => resumeEdit(actor, props.draftId)));
  if (opening.data?.articleId === null)
    return <Navigate to={`/addArticles?draft=${props.draftId}`} replace />;
  return <EditDialog opening={opening} onClose={props.onClose} />;
}

function EditDialog({
  opening,
  onClose,
  onSaved,
  onSwitch,
}: EditDialogProps & { opening: UseQueryResult<OpenedDraft>; onSwitch?: () => void }): ReactNode {
  const { actor } = useSession();
  const form = useRef<{ leave: () => void }>(null);
  const opened = opening.data;

  function close(): void {
    showDraftInAddress(undefined);
    onClose();
  }

  return (
    <Dialog
      title={t('Update Your Article')}
      description={opened?.article && whatFollows(opened.article, actor)}
      size="large"
      onClose={() => (form.current?.leave ?? close)()}
    >
      {opened?.article?.status === 'binned' ? (
        <BinnedDraft opened={opened} article={opened.article} onChange={opening.refetch} />
      ) : opened?.article ? (
        <UpdateArticleForm
          key={opened.draftId}
          ref={form}
          opened={opened}
          article={opened.article}
          onClose={close}
          onSaved={onSaved}
          onSwitch={onSwitch}
        />
      ) : (
        <DraftLoading query={opening} />
      )}
    </Dialog>
  );
}
