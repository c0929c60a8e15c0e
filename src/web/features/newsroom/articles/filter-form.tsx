import type { ReactNode } from 'react';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { CheckboxChips } from '#web/ui/form/checkbox.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { Filters } from './filters.ts';
import { useTagLabel } from './story-parts.tsx';
import { useLiveFilters } from './use-live-filters.ts';

interface FilterFormProps {
  filters: Filters;
  publisherNames: string[];
}

/** A value that the address names but the paper lacks is offered too, so that it can be seen and undone. */
export function FilterForm({ filters, publisherNames }: FilterFormProps): ReactNode {
  const { tags } = useSite();
  const labelOf = useTagLabel();
  const live = useLiveFilters(filters);
  const publishers = [...new Set([...publisherNames, filters.publisher])].filter(Boolean);
  const unknownTags = filters.tags.filter((tag) => !tags.some(({ value }) => value === tag));
  return (
    <form
      role="search"
      action="/allArticles"
      autoComplete="off"
      className="grid grid-cols-2 gap-x-3 gap-y-4 lg:grid-cols-1 lg:gap-y-5 lg:border-t-2 lg:border-ink lg:pt-3.5 print:hidden"
      {...live}
    >
      <TextField
        label={t('Search')}
        type="search"
        name="search"
        placeholder={t('Words in the title')}
        maxLength={limits.search}
        defaultValue={filters.search}
      />
      <Select
        label={t('Publisher')}
        name="publisher"
        placeholder={t('All publishers')}
        defaultValue={filters.publisher}
      >
        {publishers.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
      <CheckboxChips
        label={t('Tags')}
        name="tags"
        options={[...tags, ...unknownTags.map((value) => ({ value, label: labelOf(value) }))]}
        defaultValue={filters.tags}
        className="col-span-full chip-well max-sm:[&_label]:flex-none max-sm:[&>div]:-m-1 max-sm:[&>div]:-mr-4 max-sm:[&>div]:flex-nowrap max-sm:[&>div]:overflow-x-auto max-sm:[&>div]:p-1"
      />
      <Button type="submit" className="col-span-full hidden noscript:flex">
        {t('Apply filters')}
      </Button>
    </form>
  );
}
