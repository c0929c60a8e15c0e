import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import {
  Byline,
  Headline,
  Kicker,
  StoryPicture,
  Teaser,
} from '#web/features/newsroom/articles/story-parts.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { toast } from '#web/ui/popups.ts';

export function SavedList({ articles }: { articles: ArticleCard[] }): ReactNode {
  const { revalidate } = useRevalidator();

  async function remove({ _id }: ArticleCard): Promise<void> {
    await api('DELETE /savedArticles/:id', { params: { id: _id } });
    await revalidate();
    toast(t('Removed from your saved articles.'));
  }

  return (
    <ul aria-label={t('Saved articles')} className="divide-y border-b">
      {articles.map((article) => (
        <li key={article._id} className="grid grid-cols-[minmax(0,1fr)_24%] gap-x-4 pt-5 pb-2 sm:gap-x-8">
          <div className={article.articleImage ? undefined : 'col-span-full'}>
            <Kicker article={article} className="mb-1.5" />
            <Headline
              article={article}
              as="h2"
              size="text-xl leading-[1.12] sm:text-2xl"
              sizeAlone="text-[1.625rem] leading-[1.06] sm:text-4xl"
            />
            <Teaser article={article} className="mt-1.5 max-sm:hidden" />
          </div>
          <StoryPicture article={article} sizes="(min-width: 1024px) 230px, 24vw" />
          <div className="col-span-full flex items-center justify-between gap-4">
            <Byline article={article} />
            <ActionButton variant="text" className="needs-script relative" action={() => remove(article)}>
              {t('Remove')}
              <span className="sr-only">: {article.articleTitle}</span>
            </ActionButton>
          </div>
        </li>
      ))}
    </ul>
  );
}
