import type { ReactNode } from 'react';
import { changesForm, declineForm } from '#contract/calls/review.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { MessageDialog } from './message-dialog.tsx';
import type { DecisionDialogProps } from './selection.ts';

export const declineField = {
  label: 'Decline Reason',
  hint: 'The author reads this, and can revise and resubmit.',
  rule: declineForm.shape.declineReason,
};

export function DeclineDialog({ article, ...exits }: DecisionDialogProps): ReactNode {
  const { _id: id, version, revisionStatus } = article;
  return (
    <MessageDialog
      {...exits}
      title={revisionStatus ? t('Decline this edit') : t('Decline this article')}
      subject={article}
      field={{ ...declineField, hint: declineField.hint + whatStays(article) }}
      submitLabel={t('Decline')}
      variant="danger"
      send={(declineReason) =>
        api('PATCH /declineArticles/:id', { params: { id }, body: { declineReason, version } })
      }
      outcome={{
        title: t('Declined!'),
        text: revisionStatus
          ? `The edit has been declined.${whatStays(article)}`
          : t('Article has been declined successfully.'),
      }}
    />
  );
}

export function RequestChangesDialog({ article, ...exits }: DecisionDialogProps): ReactNode {
  const { _id: id, version } = article;
  return (
    <MessageDialog
      {...exits}
      title={t('Ask for changes')}
      subject={article}
      field={{
        label: t('What should change?'),
        hint: `The article returns to the queue when the author has revised it.${whatStays(article)}`,
        rule: changesForm.shape.note,
      }}
      submitLabel={t('Send to the author')}
      send={(note) => api('PATCH /requestChanges/:id', { params: { id }, body: { note, version } })}
      outcome={{ title: t('Sent!'), text: t('The author has been asked for changes.') }}
    />
  );
}

function whatStays({ status }: DecisionDialogProps['article']): string {
  if (status === 'scheduled') return ' The approved version stays scheduled.';
  return status === 'approved' ? ' The approved version stays live.' : '';
}
