import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { queryWith } from '#web/shared/desk/list-address.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Select } from '#web/ui/form/select.tsx';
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
        <Filter
          label={t('Publisher')}
          parameter="publisher"
          all={t('All publishers')}
          choices={publisherChoices}
          current={publisher}
        />
        <Filter label={t('Tag')} parameter="tag" all={t('All tags')} choices={useSite().tags} current={tag} />
        <Filter label={t('Kind')} parameter="kind" all={t('New and edits')} choices={kinds} current={kind} />
      </div>
    </div>
  );
}

interface FilterProps {
  label: string;
  parameter: string;
  all: string;
  choices: readonly { value: string; label: string }[];
  current: string | undefined;
}

function Filter({ label, parameter, all, choices, current = '' }: FilterProps): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const isUnlisted = current !== '' && !choices.some(({ value }) => value === current);
  return (
    <Select
      label={label}
      hideLabel
      placeholder={all}
      value={current}
      className="w-40 max-sm:w-32 max-sm:grow md:pointer-fine:[&_select]:min-h-9 md:pointer-fine:[&_select]:py-0 md:pointer-fine:[&_select]:text-sm"
      onChange={({ target }) =>
        void navigate(queryWith(query, parameter, target.value), { preventScrollReset: true })
      }
    >
      {isUnlisted && <option>{current}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </Select>
  );
}
