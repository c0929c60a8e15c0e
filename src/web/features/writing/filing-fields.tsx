import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { useSite } from '#web/features/site/use-site.ts';
import { CheckboxChips } from '#web/ui/form/checkbox.tsx';
import { Select } from '#web/ui/form/select.tsx';
import type { ArticleValues } from './article-values.ts';

interface FilingFieldsProps {
  form: UseFormReturn<ArticleValues>;
  publisherLabel: string;
  publisherNames: string[];
}

/** Where an article is filed: its publisher and its tags. */
export function FilingFields({ form, publisherLabel, publisherNames }: FilingFieldsProps): ReactNode {
  const { tags, removedTags } = useSite();
  const ticked = useWatch({ control: form.control, name: 'articleTags' });
  // A removed tag stays on show while the article carries it, so that it can be taken off.
  const carried = ticked
    .filter((value) => !tags.some((tag) => tag.value === value))
    .map((value) => removedTags.find((tag) => tag.value === value) ?? { value, label: value });
  const chosen = useWatch({ control: form.control, name: 'publisherName' });
  // The chosen one stays on show while the list loads.
  const names = !chosen || publisherNames.includes(chosen) ? publisherNames : [chosen, ...publisherNames];
  return (
    <>
      <Select
        label={publisherLabel}
        placeholder={`Select ${publisherLabel}`}
        {...form.register('publisherName')}
        value={chosen}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
      <CheckboxChips label="Tags" options={[...tags, ...carried]} {...form.register('articleTags')} />
    </>
  );
}
