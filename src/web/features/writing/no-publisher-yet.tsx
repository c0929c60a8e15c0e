import type { ReactNode } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function NoPublisherYet({ isAdmin }: { isAdmin: boolean }): ReactNode {
  return (
    <EmptyState
      title="There is no publisher yet."
      action={isAdmin && <ButtonLink to="/dashboard/addPublisher">Add Publisher</ButtonLink>}
    >
      Every article appears under a publisher, such as a desk or a section.{' '}
      {isAdmin
        ? 'Add the first one, then come back to write.'
        : 'You can write as soon as an editor adds one.'}
    </EmptyState>
  );
}
