import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { BodyField } from '#web/features/base/markup/body-field.tsx';
import { pictureHint } from '#web/features/base/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/base/pictures/picture-field.tsx';
import { ArrivalNotice } from '#web/features/newsroom/drafts/arrival-notice.tsx';
import { editedArticle, newArticle } from '#web/features/newsroom/drafts/article-values.ts';
import { useDraftAddress } from '#web/features/newsroom/drafts/draft-address.ts';
import { DraftBar } from '#web/features/newsroom/drafts/draft-bar.tsx';
import { DraftNotice } from '#web/features/newsroom/drafts/draft-notice.tsx';
import type { OpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { useDraft } from '#web/features/newsroom/drafts/use-draft.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce, toast } from '#web/ui/popups.ts';
import { AccessField } from './access-field.tsx';
import { ArticleExtras } from './article-extras.tsx';
import { FilingFields } from './filing-fields.tsx';
import { LanguageField } from './language-field.tsx';
import { isPublishButton, PublishButton, sayNotPublished } from './publish-button.tsx';
import { submitText } from './submit-text.ts';
import { TitleField } from './title-field.tsx';

interface AddArticleFormProps {
  opened: OpenedDraft;
  publisherNames: string[];
  mayPublish: boolean;
}

export function AddArticleForm({ opened, publisherNames, mayPublish }: AddArticleFormProps): ReactNode {
  const navigate = useNavigate();
  const { actor } = useSession();
  const isEditor = can(actor, 'articles.review');
  const needsCover = useSite().requiresCover && !can(actor, 'cover.skip');
  const form = useZodForm(needsCover ? newArticle : editedArticle, opened.text);
  const draft = useDraft(form, opened);
  useDraftAddress('/addArticles', draft);

  async function submit(_values: unknown, submitter: HTMLElement | null): Promise<void> {
    const publish = isPublishButton(submitter);
    const { isLive, publishAt } = await draft.submit((text, draftId, seen) =>
      submitText(text, draftId, publish, seen),
    );
    await navigate('/myArticles');
    if (publishAt) return toast(t('It is scheduled, and goes live at its set time.'));
    if (publish && !isLive) return sayNotPublished();
    void announce({
      title: isLive ? t('Published') : t('Your work has been saved'),
      text: isLive ? t('Readers can see it now.') : t('An editor will review it.'),
      duration: 1500,
    });
  }

  return (
    <Form form={form} onSubmit={submit}>
      <ArrivalNotice arrivals={draft.arrivals} />
      <DraftNotice draft={draft} onLeave={() => void navigate('/myArticles')} />
      <div className="grid gap-x-12 gap-y-5 border-t-2 border-ink pt-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="flex min-w-0 flex-col gap-5">
          <TitleField form={form} label={t('Title')} />
          <BodyField form={form} name="articleBody" label={t('Description')} offersCut={isEditor} />
        </div>
        <div className="flex min-w-0 flex-col gap-5 lg:sticky lg:top-6 lg:self-start">
          <DraftBar draft={draft} />
          <PictureField
            key={draft.filling}
            form={form}
            name="articleImage"
            label={t('Upload Image')}
            hint={needsCover ? undefined : joinSentences(t('The picture is optional.'), pictureHint())}
          />
          <FilingFields
            form={form}
            publisherLabel={t('Publisher')}
            publisherPrompt={t('Select Publisher')}
            publisherNames={publisherNames}
          />
          <LanguageField form={form} />
          {isEditor && <AccessField form={form} />}
          <ArticleExtras form={form} />
          <SubmitButton>{t('Add Article')}</SubmitButton>
          {mayPublish && <PublishButton className="-mt-2" />}
        </div>
      </div>
    </Form>
  );
}
