import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type UseFormReturn, useFormState } from 'react-hook-form';
import { plainField, plainFields } from '#contract/article-fields.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { BylinesField } from '#web/features/newsroom/bylines/bylines-field.tsx';
import type { ArticleValues } from '#web/features/newsroom/drafts/article-values.ts';
import { useOwner } from '#web/features/newsroom/drafts/use-owner.ts';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { rich } from '#web/ui/rich.tsx';

const extras = plainFields.filter((name) => !plainField(name).isForSearch && !plainField(name).hasOwnSection);

/** The optional fields, folded away unless one of them needs attention. */
export function ArticleExtras({
  form,
  article,
}: {
  form: UseFormReturn<ArticleValues>;
  article?: Manuscript;
}): ReactNode {
  const owner = useOwner({ article });
  const { errors } = useFormState({ control: form.control, name: extras });
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      open={isOpen || extras.some((name) => errors[name])}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="group border-y"
    >
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1.5 text-sm font-semibold">
        <ChevronRight size={16} className="flex-none group-open:rotate-90 rtl:group-open:-rotate-90" />
        <span>
          {rich('Standfirst, caption and credit <aside>(optional)</aside>', {
            aside: (words) => <span className="font-normal text-muted">{words}</span>,
          })}
        </span>
      </summary>
      <div className="flex flex-col gap-4 pt-2 pb-5">
        {extras.map((name) => {
          const { label, hint, isLong } = plainField(name);
          const field = { label: t(label), hint: hint && t(hint), ...form.register(name) };
          return isLong ? <TextArea key={name} rows={2} {...field} /> : <TextField key={name} {...field} />;
        })}
        <BylinesField form={form} owner={owner} />
      </div>
    </details>
  );
}
