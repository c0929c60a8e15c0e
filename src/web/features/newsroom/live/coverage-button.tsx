import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { confirm } from '#web/ui/popups.ts';

interface CoverageButtonProps {
  articleId: string;
  isRunning: boolean;
  onChanged: () => Promise<unknown>;
}

/** Ends a story's live coverage, or resumes it. */
export function CoverageButton({ articleId, isRunning, onChanged }: CoverageButtonProps): ReactNode {
  async function toggle(): Promise<void> {
    const question = {
      title: t('End the live coverage?'),
      text: t('Its updates stay with the story, and open pages stop asking for more.'),
      confirmLabel: t('End the coverage'),
    };
    if (isRunning && !(await confirm(question))) return;
    await api('PUT /articles/:id/coverage', { params: { id: articleId }, body: { isRunning: !isRunning } });
    await onChanged();
  }

  return (
    <ActionButton action={toggle}>
      {isRunning ? t('End the coverage') : t('Resume the coverage')}
    </ActionButton>
  );
}
