import type { ReactNode } from 'react';
import type { DeskFilters } from '#contract/calls/review.ts';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

const explanations = {
  all: 'What you and your readers submit appears here for review.',
  pending: 'Nothing is waiting for review. New submissions and edits appear here.',
  approved: 'No article has been approved yet.',
  decline: 'No article has been declined.',
  premium: 'Choose Make Premium on an approved article to keep it for pass holders.',
  featured: 'The two newest articles lead the front page until you choose Feature on an approved one.',
  changesRequested: 'No article is back with its author.',
  scheduled: 'No article is scheduled.',
  unpublished: 'No article has been unpublished.',
  binned: 'The bin is empty.',
};

export function EmptyDesk({ filters: { status, search } }: { filters: DeskFilters }): ReactNode {
  const isFiltered = Boolean(status ?? search);
  const action = isFiltered ? (
    <ButtonLink to="/dashboard/allArticles" variant="secondary">
      {t('Show all articles')}
    </ButtonLink>
  ) : (
    <ButtonLink to="/addArticles">{t('Write the first article')}</ButtonLink>
  );
  return (
    <EmptyState
      title={isFiltered ? t('No articles found.') : t('No articles yet.')}
      action={action}
      className="border-t-0"
    >
      {search ? (
        <>
          No title here contains “<bdi>{search}</bdi>”.
        </>
      ) : (
        explanations[status ?? 'all']
      )}
    </EmptyState>
  );
}
