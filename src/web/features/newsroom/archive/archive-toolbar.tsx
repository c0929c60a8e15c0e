import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { ArchiveFilters } from '#contract/calls/archive.ts';
import { accessLevels } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';
import { allTags } from '#contract/tags.ts';
import { accessNames } from '#web/features/newsroom/articles/access-names.ts';
import { FilterSelect } from '#web/shared/desk/filter-select.tsx';
import { queryWith } from '#web/shared/desk/list-address.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { dayOrNothing, isFiltered, stateChoices, tableParameters, tablePath } from './archive-filters.ts';
import { AuthorFilter } from './author-filter.tsx';

export function ArchiveToolbar({
  filters,
  publishers,
}: {
  filters: ArchiveFilters;
  publishers: string[];
}): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const count = [...tableParameters, 'status' as const].filter((name) => filters[name]).length;
  const selects = [
    {
      parameter: 'status',
      label: t('State'),
      all: t('Any state'),
      // Access has a filter of its own.
      choices: stateChoices
        .filter(({ value }) => value !== 'premium' || filters.status === value)
        .map(({ value, label }) => ({ value, label: t(label) })),
    },
    {
      parameter: 'publisher',
      label: t('Publisher'),
      all: t('All publishers'),
      choices: publishers.map((name) => ({ value: name, label: name })),
    },
    { parameter: 'tag', label: t('Tag'), all: t('All tags'), choices: allTags(useSite()) },
    {
      parameter: 'access',
      label: t('Access'),
      all: t('Any access'),
      choices: accessLevels.map((value) => ({ value, label: t(accessNames[value]) })),
    },
  ] as const;

  return (
    <div className="needs-script mb-3 flex flex-wrap items-center gap-2">
      <Button
        variant="secondary"
        size="small"
        aria-expanded={isUnfolded}
        className="sm:hidden"
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <SlidersHorizontal size={16} /> {t('{count, plural, =0 {Filters} other {Filters (#)}}', { count })}
      </Button>
      <div
        className={clsx('flex flex-wrap gap-2 max-sm:order-last sm:contents', !isUnfolded && 'max-sm:hidden')}
      >
        {selects.map((select) => (
          <FilterSelect key={select.parameter} {...select} current={filters[select.parameter]} />
        ))}
        <AuthorFilter current={filters.author} />
        <div className="flex flex-wrap gap-x-3 gap-y-2 max-sm:w-full">
          <DayFilter label={t('From')} parameter="from" current={filters.from} />
          <DayFilter label={t('To')} parameter="to" current={filters.to} />
        </div>
      </div>
      {isFiltered(filters) && (
        <ButtonLink to={tablePath} variant="quiet" size="small">
          {t('Clear the filters')}
        </ButtonLink>
      )}
    </div>
  );
}

function DayFilter({
  label,
  parameter,
  current = '',
}: {
  label: string;
  parameter: string;
  current?: string;
}): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);

  // Back and Forward change the address under the field. A date that is half typed is left alone.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = current;
  }, [current]);

  function follow(typed: string): void {
    if (typed !== '' && !dayOrNothing(typed)) return;
    void navigate(queryWith(query, parameter, typed), { preventScrollReset: true, replace: current !== '' });
  }

  return (
    <label className="flex items-center gap-2 text-sm text-muted max-sm:w-full max-sm:justify-between">
      {label}
      <input
        ref={input}
        type="date"
        max="2999-12-31"
        defaultValue={current}
        className="control w-44 md:pointer-fine:min-h-9 md:pointer-fine:w-36 md:pointer-fine:py-0 md:pointer-fine:text-sm"
        onChange={({ target }) => follow(target.value)}
        onBlur={({ target }) => void (target.value = current)}
      />
    </label>
  );
}
