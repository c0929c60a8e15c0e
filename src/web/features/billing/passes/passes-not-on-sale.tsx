import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function PassesNotOnSale(): ReactNode {
  return (
    <EmptyState
      title={t('Passes are not on sale yet.')}
      action={
        <ButtonLink to="/allArticles" variant="secondary">
          {t('Browse the Articles')}
        </ButtonLink>
      }
    >
      {t(
        'This newspaper does not take payments so far. Every article without the Premium mark is free to read.',
      )}
    </EmptyState>
  );
}
