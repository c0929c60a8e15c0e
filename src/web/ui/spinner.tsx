import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';

/** The turning ring alone, for a control that says in its own way that it is busy. */
export function SpinnerMark({ className }: { className: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        'inline-block flex-none animate-spin rounded-full border-2 border-current border-e-transparent',
        className,
      )}
    />
  );
}

/** A centred, announced sign of waiting. `showLabel` prints its words as well. */
export function Spinner({
  label = t('Loading...'),
  showLabel,
  className,
}: {
  label?: string;
  showLabel?: boolean;
  className?: string;
}): ReactNode {
  return (
    <span
      role="status"
      className={clsx('flex items-center justify-center gap-3 text-sm text-muted', className)}
    >
      <SpinnerMark className="size-5" />
      <span className={showLabel ? undefined : 'sr-only'}>{label}</span>
    </span>
  );
}
