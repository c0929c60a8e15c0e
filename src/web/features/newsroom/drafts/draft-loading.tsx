import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { LoadState } from '#web/shared/forms/load-state.tsx';

export function DraftLoading({ query }: { query: UseQueryResult }): ReactNode {
  return <LoadState query={query} failure={t('Your draft could not be loaded.')} />;
}
