import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Page } from '#contract/call.ts';
import type { SharedDraft } from '#contract/calls/sharing.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Link } from '#web/ui/link.tsx';

/** One folded line, so that the work that waits for a decision stays in view. Nothing while none is shared. */
export function SharedDrafts({ drafts: { items, total } }: { drafts: Page<SharedDraft> }): ReactNode {
  const dates = useDates();
  if (total === 0) return null;
  return (
    <details className="group mb-4 bg-wash px-4">
      <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between gap-3 text-sm font-semibold">
        {t('{count, plural, one {# draft is} other {# drafts are}} shared with the desk', { count: total })}
        <ChevronDown size={16} className="flex-none group-open:rotate-180" />
      </summary>
      <ul>
        {items.map(({ _id, articleTitle, owner, words, savedAt }) => (
          <li key={_id} className="border-t py-2">
            <Link
              to={writeAddress({ draftId: _id })}
              dir="auto"
              className="quiet-link line-clamp-2 py-1 font-serif text-lg leading-tight font-semibold"
            >
              {articleTitle || t('Untitled')}
            </Link>
            <p className="small-print">
              <bdi>{owner.name}</bdi> · {t('{count, plural, one {# word} other {# words}}', { count: words })}{' '}
              · {dates.withTime(savedAt)}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
