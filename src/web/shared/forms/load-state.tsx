import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';

/** Holds the place of what `query` has not brought: a sign of waiting, or `failure` with a way to retry. */
export function LoadState({ query, failure }: { query: UseQueryResult; failure: string }): ReactNode {
  return (
    <div className="grid min-h-[31rem] items-start">
      {query.isError && !query.isFetching ? (
        <RetryNotice title={failure} query={query} />
      ) : (
        <Spinner showLabel className="self-center" />
      )}
    </div>
  );
}
