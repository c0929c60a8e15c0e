import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { Manuscript } from '#contract/calls/articles.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { showDraftInAddress } from '#web/features/drafts/draft-address.ts';
import { DraftLoading } from '#web/features/drafts/draft-loading.tsx';
import { openDraft, type OpenedDraft, openEdit, useOpenedDraft } from '#web/features/drafts/open-draft.ts';
import { Dialog } from '#web/ui/dialog.tsx';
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
  const { me } = useSession();
  const opening = useOpenedDraft(me && (() => openEdit(me._id, article)));
  return <EditDialog opening={opening} {...rest} />;
}

/** The same dialog, reached by its draft. */
export function ResumedEditDialog(props: EditDialogProps & { authorId: string; draftId: string }): ReactNode {
  const opening = useOpenedDraft(async () => {
    const opened = await openDraft(props.authorId, props.draftId);
    if (!opened.article) throw new Error('It was submitted or discarded, or its article is out of reach.');
    return opened;
  });
  return <EditDialog opening={opening} onClose={props.onClose} />;
}

function EditDialog({
  opening,
  onClose,
  onSaved,
}: EditDialogProps & { opening: UseQueryResult<OpenedDraft> }): ReactNode {
  const { me } = useSession();
  const form = useRef<{ leave: () => void }>(null);
  const opened = opening.data;

  function close(): void {
    showDraftInAddress(undefined);
    onClose();
  }

  return (
    <Dialog
      title="Update Your Article"
      description={opened?.article && whatFollows(opened.article, me?.isAdmin)}
      size="large"
      onClose={() => (form.current?.leave ?? close)()}
    >
      {opened?.article ? (
        <UpdateArticleForm
          ref={form}
          opened={opened}
          article={opened.article}
          onClose={close}
          onSaved={onSaved}
        />
      ) : (
        <DraftLoading query={opening} />
      )}
    </Dialog>
  );
}
