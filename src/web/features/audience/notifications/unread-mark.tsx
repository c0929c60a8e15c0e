import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';

/** A count that sits on the corner of an avatar. */
export function UnreadMark({ id, count }: { id: string; count: number }): ReactNode {
  const shown = count > 9 ? `${formatCount(9)}+` : formatCount(count);
  return (
    <>
      {/* Drawn, since words inside a button must be part of its name. */}
      <span
        aria-hidden
        data-count={shown}
        className="absolute -top-0.5 -end-1 min-w-5 rounded-full border-2 border-paper bg-accent px-1 text-center text-[0.6875rem] leading-4 font-bold text-paper tabular-nums before:content-[attr(data-count)]"
      />
      <span id={id} hidden>
        {t('{count} unread', { count: shown })}
      </span>
    </>
  );
}
