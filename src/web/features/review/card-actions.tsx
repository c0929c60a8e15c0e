import type { ReactNode } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { ActionButton } from '#web/features/dashboard/action-button.tsx';
import { Button } from '#web/ui/button.tsx';
import type { Selection } from './selection-dialog.tsx';
import { awaitsDecision, useDecisions } from './use-decisions.ts';

export interface CardProps {
  article: DeskCard;
  onOpen: (selection: Selection) => void;
}

export function CardActions({ article, onOpen }: CardProps): ReactNode {
  const { approve } = useDecisions();
  return (
    <div className="self-start border-t pt-3">
      <div className="flex gap-2 *:flex-1">
        <Button
          size="small"
          variant="secondary"
          aria-keyshortcuts="R"
          onClick={() => onOpen({ task: 'read', article })}
        >
          Read
        </Button>
        {awaitsDecision(article) && (
          <>
            <ActionButton variant="primary" aria-keyshortcuts="A" action={() => approve(article)}>
              Approve
            </ActionButton>
            <Button
              size="small"
              variant="danger"
              aria-keyshortcuts="D"
              onClick={() => onOpen({ task: 'decline', article })}
            >
              Decline
            </Button>
          </>
        )}
      </div>
      <LesserActions article={article} onOpen={onOpen} />
    </div>
  );
}

function LesserActions({ article, onOpen }: CardProps): ReactNode {
  const { makePremium, removePremium, toggleFeatured, remove } = useDecisions();
  const isLive = article.status === 'approved';
  return (
    <div className="mt-1 flex flex-wrap gap-x-4 *:min-w-6 *:enabled:text-ink *:disabled:font-normal">
      <ActionButton
        variant="text"
        disabled={!isLive}
        title={isLive ? undefined : 'Article not approved yet'}
        action={() => (article.isPremium ? removePremium(article) : makePremium(article))}
      >
        {article.isPremium ? 'Remove Premium' : 'Make Premium'}
      </ActionButton>
      {isLive && (
        <ActionButton variant="text" action={() => toggleFeatured(article)}>
          {article.isFeatured ? 'Unfeature' : 'Feature'}
        </ActionButton>
      )}
      <Button
        size="small"
        variant="text"
        aria-keyshortcuts="E"
        onClick={() => onOpen({ task: 'edit', article })}
      >
        Edit
      </Button>
      {!article.isPremium && (
        <ActionButton variant="text" className="ml-auto text-danger!" action={() => remove(article)}>
          Delete
        </ActionButton>
      )}
    </div>
  );
}
