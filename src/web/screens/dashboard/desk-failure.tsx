import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { errorTitle, explanationOf, failureOf } from '#web/shared/site/page-failure.ts';

/** Stands in for a desk page that could not be loaded. */
export function DeskFailure({ error }: { error: unknown }): ReactNode {
  const { revalidate } = useRevalidator();

  async function retry(): Promise<void> {
    // Reloading while the server is still out of reach would take the desk's menu away too.
    await openApi('GET /health');
    await revalidate();
  }

  return (
    <div role="alert">
      <DeskHeader title={errorTitle(failureOf(error))} subtitle={explanationOf(failureOf(error))} />
      <ActionButton size="regular" variant="primary" action={retry}>
        {t('Try again')}
      </ActionButton>
    </div>
  );
}
