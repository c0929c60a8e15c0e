import type { ReactNode } from 'react';
import { isCleared } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Button, type ButtonProps } from '#web/ui/button.tsx';
import type { Select } from './selection.ts';
import { StateActions } from './state-actions.tsx';
import { useDecisions } from './use-decisions.ts';

export interface CardProps {
  article: DeskCard;
  onOpen: Select;
}

export function CardActions({ article, onOpen }: CardProps): ReactNode {
  const opens = (task: 'read' | 'edit'): ButtonProps => ({
    size: 'small',
    variant: 'secondary',
    'aria-keyshortcuts': task.charAt(0).toUpperCase(),
    onClick: () => onOpen({ task, article }),
  });
  return (
    <div className="self-start border-t pt-3">
      <div className="flex flex-wrap gap-1.5">
        <Button {...opens('read')}>{t('Read')}</Button>
        <Button {...opens('edit')}>{t('Edit')}</Button>
        <StateActions article={article} onOpen={onOpen} place="card" />
      </div>
      <LesserActions article={article} />
    </div>
  );
}

function LesserActions({ article }: { article: DeskCard }): ReactNode {
  const { makePremium, removePremium, toggleFeatured, remove } = useDecisions();
  const isLive = article.status === 'approved';
  // A scheduled article can be locked before it appears, and a premium one freed in any state.
  const isApproved = isCleared(article) || article.isPremium;
  const whyNot =
    article.status === 'unpublished' ? t('Article is unpublished') : t('Article not approved yet');
  return (
    <div className="mt-1 flex flex-wrap gap-x-4">
      <ActionButton
        variant="text"
        className="enabled:text-ink disabled:font-normal"
        disabled={!isApproved}
        title={isApproved ? undefined : whyNot}
        action={() => (article.isPremium ? removePremium(article) : makePremium(article))}
      >
        {article.isPremium ? t('Remove Premium') : t('Make Premium')}
      </ActionButton>
      {isLive && (
        <ActionButton variant="text" className="text-ink" action={() => toggleFeatured(article)}>
          {article.isFeatured ? t('Unfeature') : t('Feature')}
        </ActionButton>
      )}
      {(!article.isPremium || article.translationOf !== null) && (
        <ActionButton variant="text" className="ms-auto text-danger" action={() => remove(article)}>
          {t('Delete')}
        </ActionButton>
      )}
    </div>
  );
}
