import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Rating } from '#contract/calls/ratings.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Stars } from '#web/ui/stars.tsx';

export function DatedStars({ opinion, className }: { opinion: Rating; className?: string }): ReactNode {
  const dates = useDates();
  return (
    <p className={clsx('small-print flex items-center gap-2', className)}>
      <Stars value={opinion.rating} />
      <time dateTime={opinion.updatedAt}>{dates.short(opinion.updatedAt)}</time>
    </p>
  );
}
