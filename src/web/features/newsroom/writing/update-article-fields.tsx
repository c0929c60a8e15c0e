import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { openApi } from '#web/api/api.ts';
import { BodyField } from '#web/features/base/markup/body-field.tsx';
import { PictureField } from '#web/features/base/pictures/picture-field.tsx';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { AccessField } from './access-field.tsx';
import { ArticleExtras } from './article-extras.tsx';
import { FilingFields } from './filing-fields.tsx';
import { TitleField } from './title-field.tsx';

interface UpdateArticleFieldsProps {
  form: UseFormReturn<ArticleValues>;
  article: Manuscript;
  /** Changes when the form takes another text. */
  filling: number;
}

export function UpdateArticleFields({ form, article, filling }: UpdateArticleFieldsProps): ReactNode {
  const isEditor = can(useSession().actor, 'articles.review');
  const publishers = useQuery({
    queryKey: ['publisherNames'],
    queryFn: () => openApi('GET /publisherNames'),
  });
  return (
    <>
      <TitleField form={form} label={t('Article Title')} />
      <BodyField form={form} name="articleBody" label={t('Article Description')} offersCut={isEditor} />
      <div className="flex gap-5 max-sm:flex-col">
        {article.articleImage && (
          <figure className="w-42 flex-none">
            <figcaption className="mb-1.5 text-sm font-semibold">{t('Current Image')}</figcaption>
            <Picture
              src={article.articleImage}
              alt={article.imageAlt}
              focus={article.imageFocus}
              ratio="3/2"
              sizes="168px"
            />
          </figure>
        )}
        <PictureField
          key={filling}
          form={form}
          name="articleImage"
          label={t('Upload New Image')}
          showsCurrent={form.formState.defaultValues?.articleImage !== article.articleImage}
          className="min-w-0 grow"
        />
      </div>
      <RetryNotice title={t('The list of publishers could not be loaded.')} query={publishers} />
      <FilingFields
        form={form}
        publisherLabel={t('Publisher Name')}
        publisherPrompt={t('Select Publisher Name')}
        publisherNames={publishers.data ?? []}
      />
      {isEditor && <AccessField form={form} present={article.access} />}
      <ArticleExtras form={form} article={article} />
    </>
  );
}
