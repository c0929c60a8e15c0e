import { type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { binWarning } from '#web/features/newsroom/writing/bin-warning.ts';
import { countOf } from '#web/shared/formats/counts.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Button } from '#web/ui/button.tsx';
import { confirm } from '#web/ui/popups.ts';
import { MessageDialog } from '../message-dialog.tsx';
import { declineField } from '../send-back-dialogs.tsx';
import { seenOf } from '../use-decisions.ts';
import { useDeskRefresh } from '../use-desk-list.ts';
import type { BulkAction, BulkOutcome } from './bulk-report.tsx';

interface BulkActionsProps {
  articles: DeskCard[];
  areWaiting: boolean;
  onOutcome: (outcome: BulkOutcome) => void;
}

export function BulkActions({ articles, areWaiting, onOutcome }: BulkActionsProps): ReactNode {
  const refresh = useDeskRefresh();
  const [isDeclining, setDeclining] = useState(false);
  const count = countOfRows(articles);
  const stopDeclining = (): void => setDeclining(false);

  async function carryOut(action: BulkAction, declineReason?: string): Promise<void> {
    const body = {
      action,
      declineReason,
      articles: articles.map((article) => ({
        id: article._id,
        version: article.version,
        ...seenOf(article),
      })),
    };
    const { results } = await api('POST /articles/bulk', { body });
    onOutcome({ action, articles, results });
  }

  async function askFirst(action: 'approve' | 'delete'): Promise<void> {
    const follows =
      action === 'approve'
        ? t('Each is approved in the version that you ticked.')
        : whatDeletingDoes(articles);
    const text = `Do you want to ${action} ${count}? ${follows}`;
    if (!(await confirm({ title: t('Are you sure?'), text, confirmLabel: `Yes, ${action}!` }))) return;
    await carryOut(action);
    await refresh();
  }

  return (
    <div role="group" aria-label={t('Selected articles')} className="flex flex-wrap gap-1.5 py-1">
      {areWaiting && (
        <>
          <ActionButton variant="primary" aria-keyshortcuts={t('Shift+A')} action={() => askFirst('approve')}>
            {t('Approve')}
          </ActionButton>
          <Button
            variant="secondary"
            size="small"
            aria-keyshortcuts={t('Shift+D')}
            onClick={() => setDeclining(true)}
          >
            {t('Decline')}
          </Button>
        </>
      )}
      <ActionButton variant="danger" action={() => askFirst('delete')}>
        {t('Delete')}
      </ActionButton>
      {isDeclining && (
        <MessageDialog
          title={`Decline ${count}`}
          subject={{ _id: 'several' }}
          field={{ ...declineField, hint: t('Each author reads this same reason.') }}
          submitLabel={t('Decline')}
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

function countOfRows(rows: DeskCard[]): string {
  const edits = rows.filter(({ revisionStatus }) => revisionStatus).length;
  return Object.entries({ article: rows.length - edits, edit: edits })
    .flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []))
    .join(' and ');
}

function whatDeletingDoes(rows: DeskCard[]): string {
  const [first, ...others] = rows.filter(({ revisionStatus }) => !revisionStatus);
  const sentences = [];
  if (first) {
    sentences.push(
      others.length > 0
        ? `The articles move to the bin, where you can restore them for ${binDays} days.`
        : binWarning(first),
    );
  }
  if (rows.some(({ revisionStatus }) => revisionStatus)) {
    sentences.push(t('An edit is discarded, and its article stays as it was approved.'));
  }
  return sentences.join(' ');
}
