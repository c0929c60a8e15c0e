import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';

/** Holds the place of what `query` has not brought: a sign of waiting, or `failure` with a way to retry. */
export function LoadState({ query, failure }: { query: UseQueryResult; failure: string }): ReactNode {
  const retry = (
    <Button variant="secondary" size="small" onClick={() => void query.refetch()}>
      Try again
    </Button>
  );
  return (
    <div className="grid min-h-[31rem]">
      {query.isError && !query.isFetching ? (
        <Notice kind="error" title={failure} action={retry} className="self-start">
          {query.error.message}
        </Notice>
      ) : (
        <Spinner showLabel />
      )}
    </div>
  );
}
