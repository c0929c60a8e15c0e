import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type UseFormReturn, useFormState } from 'react-hook-form';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import type { ArticleValues } from './article-values.ts';

const extras = ['standfirst', 'imageAlt', 'imageCaption', 'imageCredit'] as const;

/** The optional fields, folded away unless one of them needs attention. */
export function ArticleExtras({ form }: { form: UseFormReturn<ArticleValues> }): ReactNode {
  const { errors } = useFormState({ control: form.control, name: extras });
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      open={isOpen || extras.some((name) => errors[name])}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="group border-y"
    >
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1.5 text-sm font-semibold">
        <ChevronRight size={16} className="flex-none group-open:rotate-90" />
        <span>
          Standfirst, caption and credit <span className="font-normal text-muted">(optional)</span>
        </span>
      </summary>
      <div className="flex flex-col gap-4 pt-2 pb-5">
        <TextArea
          label="Standfirst"
          rows={2}
          hint="One sentence under the headline. Everyone can read it."
          {...form.register('standfirst')}
        />
        <TextField
          label="Picture description"
          hint="For readers who cannot see the picture."
          {...form.register('imageAlt')}
        />
        <TextField label="Caption" {...form.register('imageCaption')} />
        <TextField label="Credit" {...form.register('imageCredit')} />
      </div>
    </details>
  );
}
