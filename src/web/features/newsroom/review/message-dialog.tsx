import type { ReactNode } from 'react';
import type { z } from 'zod';
import { useUnsentText } from '#web/features/newsroom/notes/use-unsent-text.ts';
import type { ButtonLook } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { DecisionForm } from './decision-form.tsx';
import type { Exits } from './selection.ts';

export interface MessageField {
  name: string;
  label: string;
  hint: string;
  rule: z.ZodType<string, string>;
}

interface MessageDialogProps extends Exits {
  title: string;
  /** What the message is about. An unsent one is kept for the same subject and `field.name`. */
  subject: { _id: string; articleTitle?: string };
  field: MessageField;
  submitLabel: string;
  variant?: ButtonLook['variant'];
  send: (text: string) => Promise<unknown>;
  outcome?: { title: string; text: string };
}

/** A decision that comes with words for the author or the readers. */
export function MessageDialog({
  title,
  subject,
  field,
  send,
  outcome,
  ...rest
}: MessageDialogProps): ReactNode {
  const form = useUnsentText(`${field.name} ${subject._id}`, field.rule);
  return (
    <Dialog title={title} description={subject.articleTitle} onClose={rest.onCancel}>
      <DecisionForm
        {...rest}
        form={form}
        decide={async ({ text }) => {
          await send(text);
          form.setValue('text', '');
          return outcome;
        }}
      >
        <TextArea label={field.label} hint={field.hint} {...form.register('text')} />
      </DecisionForm>
    </Dialog>
  );
}
