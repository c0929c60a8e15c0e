import { type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/features/dashboard/action-button.tsx';
import { MessageDialog } from '#web/features/review/message-dialog.tsx';
import { declineField } from '#web/features/review/send-back-dialogs.tsx';
import { useDeskRefresh } from '#web/features/review/use-desk-list.ts';
import { countOf } from '#web/features/site/counts.ts';
import { Button } from '#web/ui/button.tsx';
import { confirm } from '#web/ui/popups.ts';
import type { BulkAction, BulkOutcome } from './bulk-report.tsx';

interface BulkActionsProps {
  articles: DeskCard[];
  areWaiting: boolean;
  onOutcome: (outcome: BulkOutcome) => void;
}

const consequences = {
  approve: 'Each is approved in the version that you ticked.',
  delete: `They stay in the bin for ${binDays} days.`,
};

export function BulkActions({ articles, areWaiting, onOutcome }: BulkActionsProps): ReactNode {
  const refresh = useDeskRefresh();
  const [isDeclining, setDeclining] = useState(false);
  const count = countOf(articles.length, 'article');
  const stopDeclining = (): void => setDeclining(false);

  async function carryOut(action: BulkAction, declineReason?: string): Promise<void> {
    const body = {
      action,
      declineReason,
      articles: articles.map(({ _id, version }) => ({ id: _id, version })),
    };
    const { results } = await api('POST /articles/bulk', { body });
    onOutcome({ action, articles, results });
  }

  async function askFirst(action: keyof typeof consequences): Promise<void> {
    const text = `Do you want to ${action} ${count}? ${consequences[action]}`;
    if (!(await confirm({ title: 'Are you sure?', text, confirmLabel: `Yes, ${action}!` }))) return;
    await carryOut(action);
    await refresh();
  }

  return (
    <div role="group" aria-label="Selected articles" className="flex flex-wrap gap-1.5 py-1">
      {areWaiting && (
        <>
          <ActionButton variant="primary" aria-keyshortcuts="Shift+A" action={() => askFirst('approve')}>
            Approve
          </ActionButton>
          <Button
            variant="secondary"
            size="small"
            aria-keyshortcuts="Shift+D"
            onClick={() => setDeclining(true)}
          >
            Decline
          </Button>
        </>
      )}
      <ActionButton variant="danger" action={() => askFirst('delete')}>
        Delete
      </ActionButton>
      {isDeclining && (
        <MessageDialog
          title={`Decline ${count}`}
          subject={{ _id: 'several' }}
          field={{ ...declineField, hint: 'Each author reads this same reason.' }}
          submitLabel="Decline"
          variant="danger"
          send={(reason) => carryOut('decline', reason)}
          onDone={stopDeclining}
          onCancel={stopDeclining}
          onReread={stopDeclining}
        />
      )}
    </div>
  );
}
