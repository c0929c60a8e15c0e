import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { FutureTimeFields, useFutureTime } from '#web/shared/forms/future-time.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DecisionForm } from './decision-form.tsx';
import type { DecisionDialogProps } from './selection.ts';
import { editHint, seenOf, versionToRelease } from './use-decisions.ts';

export function ScheduleDialog({ article, ...exits }: DecisionDialogProps): ReactNode {
  const { _id: id, publishAt: current } = article;
  const dates = useDates();
  const form = useFutureTime(current);
  const isScheduled = article.status === 'scheduled';
  const hints = [
    editHint(article),
    article.wasLive && t('It keeps its date, {date}.', { date: dates.short(article.postedDate) }),
  ];

  async function decide({ publishAt }: { publishAt: string }): Promise<{ title: string; text: string }> {
    const version = versionToRelease(article);
    await api('PATCH /approveArticles/:id', {
      params: { id },
      body: { version, ...seenOf(article), publishAt },
    });
    return {
      title: t('Scheduled!'),
      text: t('The article goes live on {time}.', { time: dates.withTime(publishAt) }),
    };
  }

  return (
    <Dialog
      title={isScheduled ? t('Reschedule this article') : t('Schedule this article')}
      description={article.articleTitle}
      onClose={exits.onCancel}
    >
      <DecisionForm
        {...exits}
        form={form}
        decide={decide}
        submitLabel={isScheduled ? t('Reschedule') : t('Schedule')}
      >
        <FutureTimeFields form={form} hints={hints} />
      </DecisionForm>
    </Dialog>
  );
}
