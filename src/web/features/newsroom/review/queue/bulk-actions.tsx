import { type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { binWarning } from '#web/features/newsroom/writing/bin-warning.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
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
  /** Off where the list has a way of its own to the bin. */
  offersDelete?: boolean;
  onOutcome: (outcome: BulkOutcome) => void;
}

const prompts = {
  approve: {
    articles: msg('Do you want to approve {articles, plural, one {# article} other {# articles}}?'),
    edits: msg('Do you want to approve {edits, plural, one {# edit} other {# edits}}?'),
    both: msg(
      'Do you want to approve {articles, plural, one {# article} other {# articles}} and {edits, plural, one {# edit} other {# edits}}?',
    ),
  },
  decline: {
    articles: msg('Decline {articles, plural, one {# article} other {# articles}}'),
    edits: msg('Decline {edits, plural, one {# edit} other {# edits}}'),
    both: msg(
      'Decline {articles, plural, one {# article} other {# articles}} and {edits, plural, one {# edit} other {# edits}}',
    ),
  },
  delete: {
    articles: msg('Do you want to delete {articles, plural, one {# article} other {# articles}}?'),
    edits: msg('Do you want to delete {edits, plural, one {# edit} other {# edits}}?'),
    both: msg(
      'Do you want to delete {articles, plural, one {# article} other {# articles}} and {edits, plural, one {# edit} other {# edits}}?',
    ),
  },
};

export function BulkActions({
  articles,
  areWaiting,
  offersDelete = true,
  onOutcome,
}: BulkActionsProps): ReactNode {
  const refresh = useDeskRefresh();
  const [isDeclining, setDeclining] = useState(false);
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
    const question =
      action === 'approve'
        ? {
            text: joinSentences(
              promptFor(action, articles),
              t('Each is approved in the version that you ticked.'),
            ),
            confirmLabel: t('Yes, approve!'),
          }
        : {
            text: joinSentences(promptFor(action, articles), whatDeletingDoes(articles)),
            confirmLabel: t('Yes, delete!'),
          };
    if (!(await confirm({ title: t('Are you sure?'), ...question }))) return;
    await carryOut(action);
    await refresh();
  }

  return (
    <div role="group" aria-label={t('Selected articles')} className="flex flex-wrap gap-1.5 py-1">
      {areWaiting && (
        <>
          <ActionButton
            variant="primary"
            // verbatim: ARIA's names of keys
            aria-keyshortcuts="Shift+A"
            action={() => askFirst('approve')}
          >
            {t('Approve')}
          </ActionButton>
          <Button
            variant="secondary"
            size="small"
            // verbatim: ARIA's names of keys
            aria-keyshortcuts="Shift+D"
            onClick={() => setDeclining(true)}
          >
            {t('Decline')}
          </Button>
        </>
      )}
      {offersDelete && (
        <ActionButton variant="danger" action={() => askFirst('delete')}>
          {t('Delete')}
        </ActionButton>
      )}
      {isDeclining && (
        <MessageDialog
          title={promptFor('decline', articles)}
          subject={{ _id: 'several' }}
          field={declineField(t('Each author reads this same reason.'))}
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

function promptFor(action: BulkAction, rows: DeskCard[]): string {
  const edits = rows.filter(({ revisionStatus }) => revisionStatus).length;
  const articles = rows.length - edits;
  const ticked = edits === 0 ? 'articles' : articles === 0 ? 'edits' : 'both';
  return t(prompts[action][ticked], { articles, edits });
}

function whatDeletingDoes(rows: DeskCard[]): string {
  const [first, ...others] = rows.filter(({ revisionStatus }) => !revisionStatus);
  return joinSentences(
    others.length > 0
      ? t(
          'The articles move to the bin, where you can restore them for {days, plural, one {# day} other {# days}}.',
          { days: binDays },
        )
      : first && binWarning(first),
    rows.some(({ revisionStatus }) => revisionStatus) &&
      t('An edit is discarded, and its article stays as it was approved.'),
  );
}
