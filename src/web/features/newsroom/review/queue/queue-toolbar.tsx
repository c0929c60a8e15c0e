import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { FilterSelect } from '#web/shared/desk/filter-select.tsx';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { kindChoices, type QueueFilters, viewChoices } from './queue-filters.ts';

export function QueueToolbar({
  filters,
  publishers,
}: {
  filters: QueueFilters;
  publishers: string[];
}): ReactNode {
  const { status, publisher, tag, kind } = filters;
  const publisherChoices = publishers.map((name) => ({ value: name, label: name }));
  const kinds = kindChoices.map(({ value, label }) => ({ value, label: t(label) }));
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3 border-b">
      <FilterTabs
        label={t('View')}
        parameter="view"
        choices={viewChoices}
        current={status === 'pending' ? undefined : status}
      />
      <div className="mb-1.5 flex flex-wrap gap-2 max-sm:w-full">
        <FilterSelect
          label={t('Publisher')}
          parameter="publisher"
          all={t('All publishers')}
          choices={publisherChoices}
          current={publisher}
        />
        <FilterSelect
          label={t('Tag')}
          parameter="tag"
          all={t('All tags')}
          choices={useSite().tags}
          current={tag}
        />
        <FilterSelect
          label={t('Kind')}
          parameter="kind"
          all={t('New and edits')}
          choices={kinds}
          current={kind}
        />
      </div>
    </div>
  );
}
