import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { GiftButton } from '#web/features/gifts/gift-button.tsx';
import { SaveButton } from '#web/features/saved/save-button.tsx';

export function ReaderActions({ article }: { article: ArticleCard }): ReactNode {
  const { audience } = useSession();
  return (
    <>
      <SaveButton articleId={article._id} />
      {article.isPremium && audience === 'passHolder' && <GiftButton article={article} />}
    </>
  );
}
