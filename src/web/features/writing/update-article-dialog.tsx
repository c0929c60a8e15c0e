import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { ApiError } from '#web/api/send.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { notify, toast } from '#web/ui/popups.ts';
import { type ArticleValues, editedArticle, valuesOf } from './article-values.ts';
import { RestoredDraftNotice } from './restored-draft-notice.tsx';
import { saveEdit } from './save-edit.ts';
import { UpdateArticleFields } from './update-article-fields.tsx';
import { useDraft } from './use-draft.ts';

interface UpdateArticleDialogProps {
  article: Manuscript;
  onClose: () => void;
  /** For data that no loader holds: the page's own is reloaded anyway. */
  onSaved?: () => void;
}

export function UpdateArticleDialog({ article, onClose, onSaved }: UpdateArticleDialogProps): ReactNode {
  const { me } = useSession();
  const { revalidate } = useRevalidator();
  const [opened] = useState(article);
  const form = useZodForm(editedArticle, valuesOf(opened));
  const draft = useDraft(form, me?._id, opened._id);
  const [isStale, setStale] = useState(false);

  async function save(values: ArticleValues): Promise<void> {
    const edit = isStale ? { ...values, version: undefined } : values;
    const { awaitsReview } = await saveEdit(opened, edit).catch(explainConflict);
    draft.forget();
    onClose();
    toast('Updated successfully!');
    if (awaitsReview) notify('Your edit is waiting for an editor’s review.');
    onSaved?.();
    await revalidate();
  }

  function explainConflict(error: unknown): never {
    if (!(error instanceof ApiError) || error.code !== 'stale-version') throw error;
    setStale(true);
    throw new Error(`${error.message} Nothing was overwritten, and your text is still here.`);
  }

  return (
    <Dialog
      title="Update Your Article"
      description={whatFollows(opened, me?.isAdmin)}
      size="large"
      onClose={onClose}
    >
      <Form form={form} onSubmit={save} className="**:scroll-mb-24">
        <RestoredDraftNotice draft={draft} />
        <UpdateArticleFields form={form} article={opened} />
        <div className="sticky -bottom-3 -mt-[calc(1.25rem+1px)] flex flex-wrap justify-end gap-3 border-t bg-paper py-3 sm:-bottom-8">
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <SubmitButton variant={isStale ? 'danger' : 'primary'}>
            {isStale ? 'Replace the Newer Version' : 'Update Article'}
          </SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}

function whatFollows({ status, revisionStatus }: Manuscript, isAdmin: boolean | undefined): string {
  if (status === 'decline') return 'Updating sends this article back to the editors for review.';
  if (status === 'pending') return 'This article is waiting for review. Editors will read this version.';
  if (isAdmin && revisionStatus)
    return 'This is the author’s edit, not the live text. Updating publishes it at once.';
  return isAdmin
    ? 'This article is live, and readers will see your changes at once.'
    : 'Your edit will wait for review. Until then, readers see the approved version.';
}
