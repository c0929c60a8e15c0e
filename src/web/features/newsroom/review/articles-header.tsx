import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';

/** The head of All Articles, in either of its views. */
export function ArticlesHeader({
  total,
  viewSwitch,
}: {
  total: number | undefined;
  viewSwitch: ReactNode;
}): ReactNode {
  return (
    <DeskHeader
      title={t('All Articles')}
      subtitle={
        <span role="status">
          {total === undefined
            ? '\u00A0'
            : t('{count, plural, one {# article} other {# articles}}', { count: total })}
        </span>
      }
      search={
        <div className="flex flex-wrap items-center gap-3 max-sm:w-full">
          {viewSwitch}
          <DeskSearch label={t('Search by title')} />
        </div>
      }
    />
  );
}
