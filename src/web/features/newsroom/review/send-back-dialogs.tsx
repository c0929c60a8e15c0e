import type { ReactNode } from 'react';
import { changesForm, declineForm } from '#contract/calls/review.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { MessageDialog, type MessageField } from './message-dialog.tsx';
import type { DecisionDialogProps } from './selection.ts';

export function declineField(hint: string): MessageField {
  return { name: 'declineReason', label: t('Decline Reason'), hint, rule: declineForm.shape.declineReason };
}

export function DeclineDialog({ article, ...exits }: DecisionDialogProps): ReactNode {
  const { _id: id, version, revisionStatus } = article;
  return (
    <MessageDialog
      {...exits}
      title={revisionStatus ? t('Decline this edit') : t('Decline this article')}
      subject={article}
      field={declineField(
        joinSentences(t('The author reads this, and can revise and resubmit.'), whatStays(article)),
      )}
      submitLabel={t('Decline')}
      variant="danger"
      send={(declineReason) =>
        api('PATCH /declineArticles/:id', { params: { id }, body: { declineReason, version } })
      }
      outcome={{
        title: t('Declined!'),
        text: revisionStatus
          ? joinSentences(t('The edit has been declined.'), whatStays(article))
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
        name: 'changes',
        label: t('What should change?'),
        hint: joinSentences(
          t('The article returns to the queue when the author has revised it.'),
          whatStays(article),
        ),
        rule: changesForm.shape.note,
      }}
      submitLabel={t('Send to the author')}
      send={(note) => api('PATCH /requestChanges/:id', { params: { id }, body: { note, version } })}
      outcome={{ title: t('Sent!'), text: t('The author has been asked for changes.') }}
    />
  );
}

function whatStays({ status }: DecisionDialogProps['article']): string {
  if (status === 'scheduled') return t('The approved version stays scheduled.');
  return status === 'approved' ? t('The approved version stays live.') : '';
}
