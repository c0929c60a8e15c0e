import type { UseFormReturn } from 'react-hook-form';
import { z } from 'zod';
import { useKeptTyping } from '#web/shared/forms/use-kept-typing.ts';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

export interface Message {
  text: string;
}

/** A form of one text that outlives its dialog, so that one can close it, read again and carry on. */
export function useUnsentText(
  subject: string,
  rule: z.ZodType<string, string>,
): UseFormReturn<Message, unknown, Message> {
  const form = useZodForm<Message, Message>(z.object({ text: rule }), { text: '' });
  useKeptTyping(form, subject);
  return form;
}
