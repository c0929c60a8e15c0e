import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const tones = {
  neutral: 'bg-wash text-soft',
  accent: 'bg-accent text-paper',
  premium: 'bg-premium text-on-premium',
  pending: 'bg-premium-wash text-premium-ink',
  success: 'bg-success-wash text-success',
  danger: 'bg-danger-wash text-danger',
};

export type BadgeTone = keyof typeof tones;

/** A status in one word, with a colour to match. */
export function Badge({
  tone = 'neutral',
  className,
  ...rest
}: ComponentProps<'span'> & { tone?: BadgeTone }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-xs px-1.5 py-0.5 font-sans text-xs font-semibold tracking-normal whitespace-nowrap normal-case',
        tones[tone],
        className,
      )}
      {...rest}
    />
  );
}
