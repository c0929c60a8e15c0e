import type { ReactNode } from 'react';
import { useController, type UseFormReturn, useWatch } from 'react-hook-form';
import { type AccessLevel, accessLevels } from '#contract/choices.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { accessNames } from '#web/features/newsroom/articles/access-names.ts';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { Select } from '#web/ui/form/select.tsx';

interface AccessFieldProps {
  form: UseFormReturn<ArticleValues>;
  /** What holds while the form has chosen nothing. */
  present?: AccessLevel;
  /** For a locked text with no cut: how to place one. */
  uncutHint?: Message;
}

const scissorsHint = msg(
  'Others get a short teaser. To show more, place a cut with the scissors above the text.',
);

export function AccessField({
  form,
  present = 'public',
  uncutHint = scissorsHint,
}: AccessFieldProps): ReactNode {
  const { field } = useController({ control: form.control, name: 'access' });
  const hasCut = useWatch({
    control: form.control,
    name: 'articleBody',
    compute: (html) => html.includes('<hr data-cut'),
  });
  const access = field.value || present;
  return (
    <Select
      label={t('Who can read it')}
      hint={hintFor(access, hasCut, uncutHint)}
      name={field.name}
      value={access}
      onChange={(event) => field.onChange(event.target.value)}
    >
      {accessLevels.map((level) => (
        <option key={level} value={level}>
          {t(accessNames[level])}
        </option>
      ))}
    </Select>
  );
}

function hintFor(access: AccessLevel, hasCut: boolean, uncutHint: Message): string | undefined {
  if (access === 'public') return hasCut ? t('The cut does nothing while everyone can read it.') : undefined;
  return hasCut ? t('Others read as far as the cut.') : t(uncutHint);
}
