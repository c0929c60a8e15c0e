import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { Select } from '#web/ui/form/select.tsx';
import { TagChooser } from './tag-chooser.tsx';

interface FilingFieldsProps {
  form: UseFormReturn<ArticleValues>;
  publisherLabel: string;
  publisherPrompt: string;
  publisherNames: string[];
}

/** Where an article is filed: its publisher and its tags. */
export function FilingFields({
  form,
  publisherLabel,
  publisherPrompt,
  publisherNames,
}: FilingFieldsProps): ReactNode {
  const chosen = useWatch({ control: form.control, name: 'publisherName' });
  // The chosen one stays on show while the list loads.
  const names = !chosen || publisherNames.includes(chosen) ? publisherNames : [chosen, ...publisherNames];
  return (
    <>
      <Select
        label={publisherLabel}
        placeholder={publisherPrompt}
        {...form.register('publisherName')}
        value={chosen}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
      <TagChooser form={form} />
    </>
  );
}
