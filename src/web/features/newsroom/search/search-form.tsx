import type { ReactNode } from 'react';
import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { useTagLabel } from '#web/features/newsroom/articles/story-parts.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Select } from '#web/ui/form/select.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { Asked } from './asked.ts';
import SearchBox from './search-box.island.tsx';

export function SearchForm({ asked, publisherNames }: { asked: Asked; publisherNames: string[] }): ReactNode {
  const { tags, showsPublishers } = useSite();
  const hasPublishers = showsPublishers || asked.publisher !== '';
  const labelOf = useTagLabel();
  return (
    <form
      role="search"
      action={prefixed('/search')}
      autoComplete="off"
      className="mb-8 grid grid-cols-2 gap-x-3 gap-y-4 *:min-w-0 md:grid-cols-4 print:hidden"
    >
      <SearchBox defaultValue={asked.q} />
      {hasPublishers && (
        <Select
          label={t('Publisher')}
          name="publisher"
          placeholder={t('All publishers')}
          defaultValue={asked.publisher}
        >
          {including(asked.publisher, publisherNames).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <Select
        label={t('Tag')}
        name="tag"
        placeholder={t('All tags')}
        defaultValue={asked.tag}
        className={hasPublishers ? undefined : 'col-span-2'}
      >
        {including(
          asked.tag,
          tags.map(({ value }) => value),
        ).map((tag) => (
          <option key={tag} value={tag}>
            {labelOf(tag)}
          </option>
        ))}
      </Select>
      <TextField
        label={t('From')}
        type="date"
        name="from"
        defaultValue={asked.from}
        controlClassName="min-w-0"
      />
      <TextField label={t('To')} type="date" name="to" defaultValue={asked.to} controlClassName="min-w-0" />
    </form>
  );
}

/** A value that the address names but the paper lacks is offered too, so that it can be seen and undone. */
function including(chosen: string, known: string[]): string[] {
  return [...new Set([...known, chosen])].filter(Boolean);
}
