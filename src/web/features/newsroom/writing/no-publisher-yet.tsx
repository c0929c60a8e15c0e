import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function NoPublisherYet({ mayAdd }: { mayAdd: boolean }): ReactNode {
  return (
    <EmptyState
      title={t('There is no publisher yet.')}
      action={mayAdd && <ButtonLink to="/dashboard/addPublisher">{t('Add Publisher')}</ButtonLink>}
    >
      {t('Every article appears under a publisher, such as a desk or a section.')}{' '}
      {mayAdd
        ? t('Add the first one, then come back to write.')
        : t('You can write as soon as an editor adds one.')}
    </EmptyState>
  );
}
