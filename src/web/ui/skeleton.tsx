import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** Holds the place of content that is loading, at the size that `className` gives it. It fades in over 500 ms. */
export function Skeleton({ className }: { className: string }): ReactNode {
  return <span aria-hidden className={clsx('block animate-[appear_500ms_ease-in] bg-wash', className)} />;
}
