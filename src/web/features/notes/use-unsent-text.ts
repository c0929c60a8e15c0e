import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { z } from 'zod';
import { useSession } from '#web/features/accounts/session.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

export interface Message {
  text: string;
}

const unsentTexts = new Map<string, string>();

/** A form of one text that outlives its dialog, so that one can close it, read again and carry on. */
export function useUnsentText(
  subject: string,
  rule: z.ZodType<string, string>,
): UseFormReturn<Message, unknown, Message> {
  const key = `${useSession().me?._id ?? ''} ${subject}`;
  const form = useZodForm<Message, Message>(z.object({ text: rule }), { text: unsentTexts.get(key) ?? '' });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => void unsentTexts.set(key, values.text),
      }),
    [form, key],
  );
  return form;
}
