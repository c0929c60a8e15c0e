import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '#contract/messages.ts';

interface ArticleCellProps {
  articleTitle: string;
  /** Null unless it is live. */
  path: string | null;
  note: string;
}

export function ArticleCell({ articleTitle, path, note }: ArticleCellProps): ReactNode {
  const title = <bdi>{articleTitle}</bdi>;
  return (
    <>
      <p className="font-medium">
        {path ? (
          <Link to={path} className="hover:text-accent hover:underline">
            {title}
          </Link>
        ) : (
          title
        )}
      </p>
      <p className="small-print">
        <bdi>{note}</bdi>
        {!path && ` · ${t('no longer live')}`}
      </p>
    </>
  );
}
