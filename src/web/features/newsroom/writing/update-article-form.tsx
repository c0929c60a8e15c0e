import { clsx } from 'clsx';
import { type ReactNode, type Ref, useImperativeHandle, useState } from 'react';
import { useRevalidator } from 'react-router';
import { isCleared } from '#contract/article-status.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { editedArticle } from '#web/features/newsroom/drafts/article-values.ts';
import { useDraftAddress } from '#web/features/newsroom/drafts/draft-address.ts';
import { DraftBar } from '#web/features/newsroom/drafts/draft-bar.tsx';
import { DraftNotice } from '#web/features/newsroom/drafts/draft-notice.tsx';
import type { OpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { ResumedEditNotice } from '#web/features/newsroom/drafts/resumed-edit-notice.tsx';
import { useDraft } from '#web/features/newsroom/drafts/use-draft.ts';
import { OpenCommentsNotice } from '#web/features/newsroom/margin-comments/open-comments-notice.tsx';
import { confirmLeaving } from '#web/shared/forms/unsaved-changes.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { notify, toast } from '#web/ui/popups.ts';
import { isAuthorsEdit } from './open-edit.ts';
import { isPublishButton, PublishButton, sayNotPublished } from './publish-button.tsx';
import { explainConflict, type Original, saveEdit } from './save-edit.ts';
import { UpdateArticleFields } from './update-article-fields.tsx';
import { VerdictNotice } from './verdict-notice.tsx';
import { WhoseTextNotice } from './whose-text-notice.tsx';

interface UpdateArticleFormProps {
  /** Lets the dialog's own ways out ask first, when something would be lost. */
  ref: Ref<{ leave: () => void }>;
  opened: OpenedDraft;
  article: Manuscript;
  onClose: () => void;
  onSaved: (() => void) | undefined;
  /** Opens the article's other text: the approved one, or the author's edit. */
  onSwitch: (() => void) | undefined;
}

export function UpdateArticleForm({
  ref,
  opened,
  article,
  onClose,
  onSaved,
  onSwitch,
}: UpdateArticleFormProps): ReactNode {
  const { revalidate } = useRevalidator();
  const { actor } = useSession();
  const isEditor = can(actor, 'articles.review');
  const mayPublish = can(actor, 'articles.publish', { ownerId: article.authorId });
  const isBesideEdit = article.revisionStatus !== null && !isAuthorsEdit(article);
  // A draft that began from another version holds neither of the article's texts.
  const isOwnVersion = opened.articleVersion === article.version;
  const form = useZodForm(editedArticle, opened.text);
  const draft = useDraft(form, opened);
  const [newer, setNewer] = useState<Original>();
  const offersPublishing = mayPublish && !isCleared(article) && !isBesideEdit && !newer;
  useDraftAddress('/myArticles', draft);
  useImperativeHandle(ref, () => ({ leave: () => void leave() }));

  async function save(_values: unknown, submitter: HTMLElement | null): Promise<void> {
    const publish = isPublishButton(submitter);
    const original = newer ?? { article, version: opened.articleVersion ?? article.version };
    const answer = await draft
      .submit((text, draftId) => saveEdit(original, text, draftId, { publish }))
      .catch((error: unknown) => explainConflict(error, { article, actor, draft, onNewer: setNewer }));
    onClose();
    // A new version with nothing modified is a save whose first answer was lost.
    const isUnchanged = answer.modifiedCount === 0 && answer.version === original.version;
    if (publish && answer.awaitsReview) sayNotPublished();
    else if (publish && answer.publishAt) toast(t('It is scheduled, and goes live at its set time.'));
    else if (publish) toast(t('Published. Readers can see it now.'));
    else if (isUnchanged) toast(t('Nothing has changed, so there was nothing to save.'), 'info');
    else {
      toast(t('Updated successfully!'));
      if (answer.awaitsReview) notify(t('Your edit is waiting for an editor’s review.'));
    }
    onSaved?.();
    await revalidate();
  }

  async function leave(then = onClose): Promise<void> {
    const { isAtRisk, phase } = draft.autosave.state;
    if (isAtRisk || draft.isUploading) {
      if (!(await confirmLeaving())) return;
    } else if (phase !== 'untouched') notify(t('Your edit is kept as a draft.'));
    then();
  }

  return (
    <Form form={form} onSubmit={save} className="**:scroll-mb-32">
      {isEditor && isOwnVersion && (
        <WhoseTextNotice article={article} onSwitch={onSwitch && (() => void leave(onSwitch))} />
      )}
      {!isBesideEdit && <VerdictNotice article={article} />}
      <OpenCommentsNotice article={article} />
      <ResumedEditNotice draft={draft} onDiscarded={onClose} />
      <DraftNotice draft={draft} onLeave={onClose} />
      <UpdateArticleFields form={form} article={article} filling={draft.filling} />
      <div className="sticky -bottom-3 z-20 -mt-[calc(1.25rem+1px)] flex flex-wrap items-center justify-end gap-2 border-t sm:gap-3 bg-paper py-3 sm:-bottom-8">
        <div className="grow max-sm:w-full">
          <DraftBar draft={draft} />
        </div>
        <div className="flex gap-2 max-sm:w-full sm:gap-3">
          <Button
            variant="secondary"
            className={clsx(offersPublishing && 'max-sm:hidden')}
            onClick={() => void leave()}
          >
            {t('Cancel')}
          </Button>
          <SubmitButton className="max-sm:grow" variant={newer ? 'danger' : 'primary'}>
            {newer ? t('Replace the Newer Version') : t('Update Article')}
          </SubmitButton>
          {offersPublishing && <PublishButton className="max-sm:grow" />}
        </div>
      </div>
    </Form>
  );
}
