import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { t } from '#contract/messages.ts';
import { useAddress } from './address.ts';
import { buttonClass } from './button.tsx';
import { Link } from './link.tsx';

interface PagerProps {
  page: number;
  totalPages: number;
  /** The query parameter that holds the page. */
  parameter?: string;
  label?: string;
  /** An id to scroll to, for a list that is not at the top of its page. */
  anchor?: string;
  className?: string;
}

/** Numbered links with previous and next, which keep the rest of the query. Nothing for a single page. */
export function Pager({
  page,
  totalPages,
  parameter = 'page',
  label = t('Pagination'),
  anchor,
  className,
}: PagerProps): ReactNode {
  const { pathname, search } = useAddress();
  const isTurning = useRef(false);

  useEffect(() => {
    if (isTurning.current) focusStartOfList(anchor);
    isTurning.current = false;
  }, [page, anchor]);

  if (totalPages <= 1) return null;

  function addressOf(target: number): string {
    const query = new URLSearchParams(search);
    if (target === 1) query.delete(parameter);
    else query.set(parameter, String(target));
    return pathname + `?${query.toString()}`.replace(/\?$/, '') + (anchor ? `#${anchor}` : '');
  }

  return (
    <nav
      aria-label={label}
      onClick={({ target }) => {
        isTurning.current = (target as Element).closest('a:not([aria-current])') !== null;
      }}
      className={clsx('mt-10 flex flex-wrap items-center justify-between gap-y-2', className)}
    >
      <Step rel="prev" to={page > 1 ? addressOf(Math.min(page - 1, totalPages)) : undefined}>
        <ChevronLeft size={16} /> {t('Previous')}
      </Step>
      <ol className="flex flex-wrap items-center justify-center tabular-nums max-sm:order-first max-sm:w-full">
        {shownPages(page, totalPages).map((number, index, shown) => (
          <li key={number} className="flex items-center">
            {number - (shown[index - 1] ?? 0) > 1 && (
              <span aria-hidden className="text-muted sm:px-2">
                …
              </span>
            )}
            <Link
              to={addressOf(number)}
              aria-label={t('Page {number}', { number })}
              aria-current={number === page ? 'page' : undefined}
              className={buttonClass({
                variant: number === page ? 'primary' : 'quiet',
                className: 'min-w-11 px-2',
              })}
            >
              {number}
            </Link>
          </li>
        ))}
      </ol>
      <Step rel="next" to={page < totalPages ? addressOf(page + 1) : undefined}>
        {t('Next')} <ChevronRight size={16} />
      </Step>
    </nav>
  );
}

function Step({
  to,
  rel,
  children,
}: {
  to: string | undefined;
  rel: string;
  children: ReactNode;
}): ReactNode {
  const className = buttonClass({ variant: 'secondary', className: 'px-4' });
  return to ? (
    <Link to={to} rel={rel} className={className}>
      {children}
    </Link>
  ) : (
    <button type="button" disabled className={className}>
      {children}
    </button>
  );
}

/** The window goes back to the top of a turned list, and the Tab key must go on from there. */
function focusStartOfList(anchor: string | undefined): void {
  const start = document.querySelector<HTMLElement>(anchor ? `#${anchor}` : 'main');
  start?.setAttribute('tabindex', '-1');
  start?.focus({ preventScroll: true });
}

/** The first, the last, and three around the current one. */
function shownPages(page: number, totalPages: number): number[] {
  const middle = Math.max(3, Math.min(page, totalPages - 2));
  return [...new Set([1, middle - 1, middle, middle + 1, totalPages])].filter(
    (number) => number <= totalPages,
  );
}
