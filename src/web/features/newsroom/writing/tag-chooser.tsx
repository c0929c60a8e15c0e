import { type ReactNode, useState } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { t } from '#contract/messages.ts';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { CheckboxChips } from '#web/ui/form/checkbox.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';

const mostWithoutSearch = 24;
const firstShown = 16;

/** A long list, such as an import leaves, shows its first tags and finds the rest by name. */
export function TagChooser({ form }: { form: UseFormReturn<ArticleValues> }): ReactNode {
  const { tags, removedTags } = useSite();
  const [sought, seek] = useState('');
  const [touched, setTouched] = useState<string[]>([]);
  const ticked = useWatch({ control: form.control, name: 'articleTags' });
  // A removed tag stays on show while the article carries it, so that it can be taken off.
  const carried = ticked
    .filter((value) => !tags.some((tag) => tag.value === value))
    .map((value) => removedTags.find((tag) => tag.value === value) ?? { value, label: value });
  const isLong = tags.length > mostWithoutSearch;
  const words = sought.trim().toLowerCase();
  const matches = (label: string): boolean => label.toLowerCase().includes(words);
  const options = [...tags, ...carried].map(({ value, label }, place) => {
    const isWanted = words ? matches(label) : place < firstShown || touched.includes(value);
    return { value, label, isHidden: isLong && !isWanted && !ticked.includes(value) };
  });

  return (
    <>
      <CheckboxChips
        label={t('Tags')}
        options={options}
        {...form.register('articleTags')}
        onFocus={({ target }) => setTouched([...touched, target.value])}
      />
      {isLong && (
        <TextField
          label={t('Find another tag')}
          type="search"
          autoComplete="off"
          hint={
            tags.some(({ label }) => matches(label))
              ? t('Among all {count}.', { count: tags.length })
              : t('No tag has this name.')
          }
          className="-mt-2"
          value={sought}
          onChange={({ target }) => seek(target.value)}
          // Enter would send the article.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
    </>
  );
}
