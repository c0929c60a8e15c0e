import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ArticleDifference } from '#web/features/newsroom/articles/article-difference.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { useStory } from '../use-story.ts';
import { useTranslations } from './use-translation.ts';

/** What has happened to the original since it was translated. */
export function MissedChanges(): ReactNode {
  const query = useTranslations();
  const dates = useDates();
  const missed = query.data?.missed;
  if (!missed) return <RetryNotice title={t('The translations could not be loaded.')} query={query} />;
  const { before, after, corrections } = missed;
  return (
    <div className="space-y-3 border-b border-ink pb-5">
      <h2 className="font-semibold">{t('What has changed in the original')}</h2>
      {corrections.map(({ _id, text, at }) => (
        <p key={_id} className="text-sm">
          <span className="block font-semibold">{t('Corrected {date}', { date: dates.withTime(at) })}</span>
          <bdi lang={after.language}>{text}</bdi>
        </p>
      ))}
      {before && <ArticleDifference before={before} after={after} />}
    </div>
  );
}

export function OutOfDateNotice(): ReactNode {
  const { article, draft, reread } = useStory();
  const queries = useQueryClient();
  const missed = useTranslations().data?.missed;
  if (!article || !missed) return null;
  const params = { id: article._id };
  const body = { seenCount: missed.count };

  async function mark(): Promise<void> {
    // Readers would lose their warning while they still had the old words.
    if (draft.phase !== 'untouched')
      throw new Error(t('Update the story first, so that readers have your changes.'));
    await api('PUT /articles/:id/upToDate', { params, body }).finally(() =>
      queries.invalidateQueries({ queryKey: ['translations'] }),
    );
    await reread();
  }

  return (
    <Notice
      kind="pending"
      title={t('This translation is out of date.')}
      action={<ActionButton action={mark}>{t('Mark as up to date')}</ActionButton>}
    >
      {t('The original has been changed or corrected. Update this story to match, and then mark it.')}
    </Notice>
  );
}
