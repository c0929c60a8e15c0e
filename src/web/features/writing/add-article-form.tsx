import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '#web/api/api.ts';
import { storePicture } from '#web/features/pictures/chosen-picture.ts';
import { PictureField } from '#web/features/pictures/picture-field.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { announce } from '#web/ui/popups.ts';
import { ArticleExtras } from './article-extras.tsx';
import { type ArticleValues, blankArticle, newArticle } from './article-values.ts';
import { FilingFields } from './filing-fields.tsx';
import { RestoredDraftNotice } from './restored-draft-notice.tsx';
import { TitleField } from './title-field.tsx';
import { useDraft } from './use-draft.ts';
import { WordCount } from './word-count.tsx';

interface AddArticleFormProps {
  authorId: string;
  publisherNames: string[];
}

export function AddArticleForm({ authorId, publisherNames }: AddArticleFormProps): ReactNode {
  const navigate = useNavigate();
  const form = useZodForm(newArticle, blankArticle);
  const draft = useDraft(form, authorId);

  async function submit(values: ArticleValues): Promise<void> {
    const { address, deleteAddress } = await storePicture(values.articleImage, 'articleImage');
    await api('POST /articles', {
      body: { ...values, articleImage: address, imageDeleteUrl: deleteAddress },
    });
    draft.forget();
    await navigate('/myArticles');
    void announce({ title: 'Your work has been saved', text: 'An editor will review it.', duration: 1500 });
  }

  return (
    <Form form={form} onSubmit={submit}>
      <RestoredDraftNotice draft={draft} />
      <div className="grid gap-x-12 gap-y-5 border-t-2 border-ink pt-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="flex flex-col gap-5">
          <TitleField form={form} label="Title" />
          <TextArea
            label="Description"
            rows={14}
            placeholder="Write the whole story here. Each new line starts a paragraph."
            controlClassName="field-sizing-content min-h-72 font-serif text-[1.1875rem] leading-[1.55] lg:min-h-[25rem]"
            hint={<WordCount form={form} isKept={draft.isKept} />}
            {...form.register('articleDescription')}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-5 lg:sticky lg:top-6 lg:self-start">
          <PictureField form={form} name="articleImage" label="Upload Image" />
          <FilingFields form={form} publisherLabel="Publisher" publisherNames={publisherNames} />
          <ArticleExtras form={form} />
          <SubmitButton>Add Article</SubmitButton>
        </div>
      </div>
    </Form>
  );
}
