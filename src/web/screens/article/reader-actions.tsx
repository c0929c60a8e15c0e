import type { ReactNode } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { SaveButton } from '#web/features/audience/saved/save-button.tsx';
import { GiftButton } from '#web/features/billing/gifts/gift-button.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

export function ReaderActions({ article }: { article: ArticleCard }): ReactNode {
  const { actor } = useSession();
  return (
    <>
      <SaveButton articleId={article._id} />
      {article.isPremium && can(actor, 'premium.give') && <GiftButton article={article} />}
      {can(actor, 'articles.review') && (
        <ButtonLink
          to={`/dashboard/queue?article=${article._id}`}
          variant="secondary"
          size="small"
          className="whitespace-nowrap"
        >
          {t('Open at the desk')}
        </ButtonLink>
      )}
    </>
  );
}
