import { type ReactNode, type Ref, useImperativeHandle, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { ApiError } from '#web/api/send.ts';
import { confirmLeaving } from '#web/features/dashboard/unsaved-changes.tsx';
import { useDraftAddress } from '#web/features/drafts/draft-address.ts';
import { DraftBar } from '#web/features/drafts/draft-bar.tsx';
import { DraftNotice } from '#web/features/drafts/draft-notice.tsx';
import type { OpenedDraft } from '#web/features/drafts/open-draft.ts';
import { ResumedEditNotice } from '#web/features/drafts/resumed-edit-notice.tsx';
import { useDraft } from '#web/features/drafts/use-draft.ts';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { notify, toast } from '#web/ui/popups.ts';
import { editedArticle } from './article-values.ts';
import { saveEdit } from './save-edit.ts';
import { UpdateArticleFields } from './update-article-fields.tsx';

interface UpdateArticleFormProps {
  /** Lets the dialog's own ways out ask first, when something would be lost. */
  ref: Ref<{ leave: () => void }>;
  opened: OpenedDraft;
  article: Manuscript;
  onClose: () => void;
  onSaved: (() => void) | undefined;
}

export function UpdateArticleForm({
  ref,
  opened,
  article,
  onClose,
  onSaved,
}: UpdateArticleFormProps): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useZodForm(editedArticle, opened.text);
  const draft = useDraft(form, opened);
  const [isStale, setStale] = useState(false);
  useDraftAddress('/myArticles', draft);
  useImperativeHandle(ref, () => ({ leave: () => void leave() }));

  async function save(): Promise<void> {
    const version = isStale ? undefined : (opened.articleVersion ?? article.version);
    const { awaitsReview } = await draft
      .submit((text, draftId) => saveEdit(article, text, { version, draftId }))
      .catch(explainConflict);
    onClose();
    toast('Updated successfully!');
    if (awaitsReview) notify('Your edit is waiting for an editor’s review.');
    onSaved?.();
    await revalidate();
  }

  function explainConflict(error: unknown): never {
    if (!(error instanceof ApiError) || error.code !== 'stale-version') throw error;
    setStale(true);
    throw new Error(
      `${error.message} Nothing was overwritten. History shows the newer version beside yours.`,
    );
  }

  async function leave(): Promise<void> {
    const { isAtRisk, phase } = draft.autosave.state;
    if (isAtRisk || draft.isUploading) {
      if (!(await confirmLeaving())) return;
    } else if (phase !== 'untouched') notify('Your edit is kept as a draft.');
    onClose();
  }

  return (
    <Form form={form} onSubmit={save} className="**:scroll-mb-32">
      <ResumedEditNotice draft={draft} onDiscarded={onClose} />
      <DraftNotice draft={draft} onLeave={onClose} />
      <UpdateArticleFields form={form} article={article} filling={draft.filling} />
      <div className="sticky -bottom-3 z-20 -mt-[calc(1.25rem+1px)] flex flex-wrap items-center justify-end gap-2 border-t sm:gap-3 bg-paper py-3 sm:-bottom-8">
        <div className="grow max-sm:w-full">
          <DraftBar draft={draft} />
        </div>
        <Button variant="secondary" onClick={() => void leave()}>
          Cancel
        </Button>
        <SubmitButton className="max-sm:grow" variant={isStale ? 'danger' : 'primary'}>
          {isStale ? 'Replace the Newer Version' : 'Update Article'}
        </SubmitButton>
      </div>
    </Form>
  );
}
