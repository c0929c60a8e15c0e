import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { GiftButton } from '#web/features/gifts/gift-button.tsx';
import { SaveButton } from '#web/features/saved/save-button.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

export function ReaderActions({ article }: { article: ArticleCard }): ReactNode {
  const { audience, me } = useSession();
  return (
    <>
      <SaveButton articleId={article._id} />
      {article.isPremium && audience === 'passHolder' && <GiftButton article={article} />}
      {me?.isAdmin && (
        <ButtonLink
          to={`/dashboard/queue?article=${article._id}`}
          variant="secondary"
          size="small"
          className="whitespace-nowrap"
        >
          Open at the desk
        </ButtonLink>
      )}
    </>
  );
}
