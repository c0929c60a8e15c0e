import type { ReactNode } from 'react';
import type { ReaderFilter } from '#contract/calls/readers.ts';
import { storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { type Message, t } from '#contract/messages.ts';
import { newsletterChoices, readerStates } from '#contract/readers.ts';
import { FilterSelect } from '#web/shared/desk/filter-select.tsx';
import { choiceIn, nameIn, searchIn } from '#web/shared/desk/list-address.ts';
import { useSite } from '#web/shared/site/use-site.ts';

const spans = [{ value: 7 }, { value: 30 }];

export function readerFilterIn(query: URLSearchParams): ReaderFilter {
  return {
    search: searchIn(query),
    plan: storableText(cutToLength(query.get('plan') ?? '', limits.name)) || undefined,
    state: choiceIn(query, 'state', choicesOf(readerStates)),
    endsWithin: choiceIn(query, 'endsWithin', spans),
    newsletter: choiceIn(query, 'newsletter', choicesOf(newsletterChoices)),
    list: storableText(nameIn(query, 'list') ?? '') || undefined,
  };
}

export function queryOf(filter: ReaderFilter): string {
  const given = Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return new URLSearchParams(given).toString();
}

interface ReaderFiltersProps {
  filter: ReaderFilter;
  plans: { _id: string; label: string }[];
}

export function ReaderFilters({ filter, plans }: ReaderFiltersProps): ReactNode {
  const lists = useSite().newsletters.filter(({ frequency }) => !frequency);
  const endings = spans.map(({ value: days }) => ({
    value: String(days),
    label: t('Ends in {days, plural, one {# day} other {# days}}', { days }),
  }));
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full">
      <FilterSelect
        label={t('State')}
        parameter="state"
        all={t('Any state')}
        choices={choicesOf(readerStates)}
        current={filter.state}
      />
      <FilterSelect
        label={t('Plan')}
        parameter="plan"
        all={t('Any plan')}
        choices={plans.map(({ _id, label }) => ({ value: _id, label }))}
        current={filter.plan}
      />
      <FilterSelect
        label={t('Ending soon')}
        parameter="endsWithin"
        all={t('Any end')}
        choices={endings}
        current={filter.endsWithin?.toString()}
      />
      <FilterSelect
        label={t('Digest')}
        parameter="newsletter"
        all={t('Digest or not')}
        choices={choicesOf(newsletterChoices)}
        current={filter.newsletter}
      />
      {(lists.length > 0 || filter.list) && (
        <FilterSelect
          label={t('List')}
          parameter="list"
          all={t('Any list')}
          choices={lists.map(({ _id, name }) => ({ value: _id, label: name }))}
          current={filter.list}
        />
      )}
    </div>
  );
}

function choicesOf<Value extends string>(names: Record<Value, Message>): { value: Value; label: string }[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: t(names[value]) }));
}
