import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { FreeRead } from '#contract/calls/free-reads.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { FreeReadStrip } from './free-read-strip.tsx';
import { freeReadKey } from './use-free-read.ts';

interface FreeReadOfferProps {
  articleId: string;
  query: UseQueryResult<FreeRead>;
  /** The article is the reader's to read now. */
  onOpened: () => void;
}

/** A press spends the read, so that a glance or a prefetched page costs none. */
export function FreeReadOffer({ articleId, query, onOpened }: FreeReadOfferProps): ReactNode {
  const queries = useQueryClient();
  const { site } = usePageFacts();
  const dates = useDates();
  const spend = useSubmit(async () => {
    try {
      const spent = await api('POST /approvedArticles/:id/freeRead', { params: { id: articleId } });
      queries.setQueryData(freeReadKey(articleId), spent);
      onOpened();
    } catch (error) {
      // Another tab may have spent the last one, or only the answer was lost.
      void query.refetch();
      throw error;
    }
  });

  const limit = query.data?.limit ?? site.freeArticles;
  if (limit === 0) return null;
  if (!query.data) {
    if (query.error) {
      return (
        <div className="mt-7">
          <RetryNotice title={t('Your free articles could not be counted')} query={query} />
        </div>
      );
    }
    return (
      <FreeReadStrip
        text={t(
          'Your account comes with {limit, plural, one {# free article} other {# free articles}} a month.',
          { limit },
        )}
      />
    );
  }
  const { left, renewsAt } = query.data;
  if (left === 0) {
    return (
      <FreeReadStrip
        text={t('You have no free articles left this month. You get more on {date}.', {
          date: dates.long(renewsAt),
        })}
      />
    );
  }
  return (
    <>
      <FreeReadStrip
        text={t('You have {left, plural, one {# free article} other {# free articles}} left this month.', {
          left,
        })}
      >
        <Button className="max-sm:w-full" busy={spend.isBusy} onClick={() => void spend.submit()}>
          {t('Read this one free')}
        </Button>
      </FreeReadStrip>
      {spend.failure && (
        <Notice kind="error" className="mt-4">
          {spend.failure}
        </Notice>
      )}
    </>
  );
}
