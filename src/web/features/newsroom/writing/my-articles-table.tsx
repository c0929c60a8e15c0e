import { type ReactNode, useState } from 'react';
import { detailsPath } from '#contract/addresses.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { StoryTime } from '#web/features/newsroom/articles/story-time.tsx';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { ArticleStatus } from './article-status.tsx';
import { DeleteArticleButton } from './delete-article-button.tsx';
import { UpdateArticleDialog } from './update-article-dialog.tsx';

interface MyArticlesTableProps {
  articles: Manuscript[];
  /** The number of this page's first row. */
  firstNumber: number;
  /** Staff edit in the story editor, and readers in a dialog. */
  isStaff: boolean;
}

export function MyArticlesTable({ articles, firstNumber, isStaff }: MyArticlesTableProps): ReactNode {
  const [edited, setEdited] = useState<Manuscript>();
  const columns: Column<Manuscript>[] = [
    { header: '#', className: 'text-muted max-md:hidden', cell: (_, index) => firstNumber + index },
    { header: t('Article Title'), isMain: true, cell: (article) => <Title article={article} /> },
    { header: t('Status'), cell: (article) => <ArticleStatus article={article} /> },
    { header: t('Premium?'), cell: ({ isPremium }) => (isPremium ? t('Yes') : t('No')) },
    {
      header: t('Article Details'),
      isAction: true,
      className: 'whitespace-nowrap',
      cell: (article) => <Details article={article} />,
    },
    {
      header: t('Update'),
      isAction: true,
      cell: (article) =>
        isStaff ? (
          <ButtonLink to={writeAddress({ articleId: article._id })} variant="secondary" size="small">
            {t('Edit')}
          </ButtonLink>
        ) : (
          <Button variant="secondary" size="small" onClick={() => setEdited(article)}>
            {t('Update')}
          </Button>
        ),
    },
    {
      header: t('Delete'),
      isAction: true,
      className: 'md:text-end',
      cell: (article) => <DeleteArticleButton article={article} />,
    },
  ];
  return (
    <>
      <Table caption={t('Your articles')} columns={columns} rows={articles} rowKey={({ _id }) => _id} />
      {edited && <UpdateArticleDialog article={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Title({ article }: { article: Manuscript }): ReactNode {
  return (
    <>
      <p dir="auto" className="line-clamp-3 font-serif text-lg leading-tight font-semibold">
        {article.articleTitle}
      </p>
      <p className="small-print mt-0.5">
        <bdi>{article.publisherName}</bdi> · <StoryTime at={article.postedDate} />
      </p>
    </>
  );
}

function Details({ article }: { article: Manuscript }): ReactNode {
  return article.status === 'approved' ? (
    <ButtonLink to={detailsPath(article._id)} variant="secondary" size="small" className="md:w-full">
      {t('Details')}
    </ButtonLink>
  ) : (
    <Button size="small" className="md:w-full" disabled>
      {['scheduled', 'unpublished'].includes(article.status) ? t('Not Live') : t('Not Approved Yet')}
    </Button>
  );
}
