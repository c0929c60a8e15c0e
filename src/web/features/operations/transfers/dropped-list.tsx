import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dropped } from '#contract/import-report.ts';
import { t } from '#contract/messages.ts';

/** One row for each cause, which opens to name its stories. */
export function DroppedList({ dropped }: { dropped: Dropped[] }): ReactNode {
  if (dropped.length === 0) return null;
  return (
    <div>
      <h3 className="mb-2 text-sm font-semibold">{t('Left out or changed')}</h3>
      <div className="border-t text-sm">
        {dropped.map((loss) => (
          <Cause key={loss.cause} {...loss} />
        ))}
      </div>
    </div>
  );
}

function Cause({ cause, count, stories }: Dropped): ReactNode {
  return (
    <details open={count <= 3} className="group border-b">
      <summary className="flex min-h-11 cursor-pointer list-none items-baseline gap-3 py-3 hover:text-accent">
        <span className="flex-1">{cause}</span>
        <span className="flex-none font-semibold tabular-nums">
          {t('{count, plural, one {# story} other {# stories}}', { count })}
        </span>
        <ChevronDown size={16} className="flex-none translate-y-0.5 group-open:rotate-180" />
      </summary>
      <ul aria-label={cause} tabIndex={0} className="mb-3 max-h-80 overflow-y-auto bg-wash px-3 py-1">
        {stories.map(({ place, details }) => (
          <li key={place} className="py-1.5 wrap-anywhere">
            <bdi>{place}</bdi>
            {details.length > 0 && (
              <p dir="auto" className="small-print">
                {details.join(', ')}
              </p>
            )}
          </li>
        ))}
      </ul>
      {count > stories.length && (
        <p className="small-print mb-3">
          {t('{count, number} of them are not shown.', { count: count - stories.length })}
        </p>
      )}
    </details>
  );
}
