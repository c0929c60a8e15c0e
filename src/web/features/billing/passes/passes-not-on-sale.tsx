import type { ReactNode } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function PassesNotOnSale(): ReactNode {
  return (
    <EmptyState
      title="Passes are not on sale yet."
      action={
        <ButtonLink to="/allArticles" variant="secondary">
          Browse the Articles
        </ButtonLink>
      }
    >
      This newspaper does not take payments so far. Every article without the Premium mark is free to read.
    </EmptyState>
  );
}
