import type { ReactNode } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import { offeredLanguages } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { languageName } from '#contract/story-languages.ts';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Select } from '#web/ui/form/select.tsx';

interface LanguageFieldProps {
  form: UseFormReturn<ArticleValues>;
  /** What holds while the form has chosen nothing. */
  present?: string;
}

/** Nothing where there is no choice. */
export function LanguageField({ form, present }: LanguageFieldProps): ReactNode {
  const site = useSite();
  const { field } = useController({ control: form.control, name: 'language' });
  const language = field.value || (present ?? site.language);
  const languages = [...new Set([...offeredLanguages(site), present ?? language, language])];
  if (languages.length === 1) return null;
  return (
    <Select
      label={t('Language')}
      name={field.name}
      value={language}
      onChange={({ target }) => field.onChange(target.value)}
    >
      {languages.map((tag) => (
        <option key={tag} value={tag}>
          {languageName(tag)}
        </option>
      ))}
    </Select>
  );
}
