import type { ReactNode } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function NoPublisherYet({ mayAdd }: { mayAdd: boolean }): ReactNode {
  return (
    <EmptyState
      title="There is no publisher yet."
      action={mayAdd && <ButtonLink to="/dashboard/addPublisher">Add Publisher</ButtonLink>}
    >
      Every article appears under a publisher, such as a desk or a section.{' '}
      {mayAdd
        ? 'Add the first one, then come back to write.'
        : 'You can write as soon as an editor adds one.'}
    </EmptyState>
  );
}
