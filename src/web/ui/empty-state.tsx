import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
  className?: string;
}

/** Stands where a list has nothing to show: what is missing, why, and the way on. */
export function EmptyState({ title, children, action, className }: EmptyStateProps): ReactNode {
  return (
    <div className={clsx('border-y px-4 py-16 text-center', className)}>
      <p className="headline text-2xl">{title}</p>
      {children && (
        <div className="mx-auto mt-2 max-w-md font-serif text-lg leading-snug text-soft">{children}</div>
      )}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}
