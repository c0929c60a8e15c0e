import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const kinds = {
  info: 'border-edge bg-wash',
  error: 'border-danger bg-danger-wash text-danger',
  success: 'border-success bg-success-wash',
  pending: 'border-premium bg-premium-wash',
};

interface NoticeProps {
  kind?: keyof typeof kinds;
  title?: string;
  children: ReactNode;
  action?: ReactNode;
  className?: string;
}

/** An inline message that screen readers announce: an error as an alert, the rest as a status. */
export function Notice({ kind = 'info', title, children, action, className }: NoticeProps): ReactNode {
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center justify-between gap-3 border-t-2 px-4 py-3 font-sans text-sm leading-normal',
        kinds[kind],
        className,
      )}
    >
      <div className="min-w-0">
        {title && <p className="font-semibold">{title}</p>}
        {children}
      </div>
      {action}
    </div>
  );
}
