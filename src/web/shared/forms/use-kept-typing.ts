import { useEffect, useEffectEvent, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { z } from 'zod';
import { useSession } from '#web/shared/session/session.tsx';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { forgetTyping, typingArea, typingKey } from './kept-typing.ts';
import { isEqual, type IsSameEntry, mergeEdits } from './merge-edits.ts';

const fields = z.record(z.string(), z.unknown());
const typing = z.object({ opened: fields, mine: fields });

interface KeptTyping {
  /** Set when the form opened with earlier typing. It `clashes` if a field of it has been saved otherwise since. */
  restored: { clashes: boolean } | undefined;
  forget: () => void;
}

/** Keeps a form's unsent changes for the person who made them, and puts them back when it opens again. */
export function useKeptTyping<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  subject: string,
  isSameEntry?: IsSameEntry,
): KeptTyping {
  const { me } = useSession();
  const key = me && typingKey(me._id, subject);
  const [restored, setRestored] = useState<KeptTyping['restored']>();

  function forget(): void {
    if (me) forgetTyping(me._id, subject);
    setRestored(undefined);
  }

  const restore = useEffectEvent((from: string) => {
    const kept = readStored(from, typing, typingArea);
    if (!kept) return;
    const saved = form.formState.defaultValues as Values;
    const versions = { opened: kept.opened, mine: kept.mine as Values, theirs: saved };
    const { merged, clashes } = mergeEdits(versions, isSameEntry);
    // It was saved after all, though the answer never came.
    if (isEqual(merged, saved)) return forget();
    const newest = mergeEdits({ opened: saved, mine: form.getValues(), theirs: merged }, isSameEntry);
    form.reset(newest.merged, { keepDefaultValues: true, keepFieldsRef: true });
    setRestored({ clashes: clashes.length > 0 });
  });

  useEffect(() => {
    if (!key) return undefined;
    const keep = (values: unknown, opened: unknown): void => {
      const mine = withoutFiles(values, opened);
      writeStored(key, isEqual(mine, opened) ? undefined : { opened, mine }, typingArea);
    };
    // A form can be typed in before the page knows whose it is.
    const wasTypedIn = !isEqual(form.getValues(), form.formState.defaultValues);
    restore(key);
    if (wasTypedIn) keep(form.getValues(), form.formState.defaultValues);
    return form.subscribe({
      formState: { values: true },
      callback: ({ values, defaultValues }) => keep(values, defaultValues),
    });
  }, [form, key]);

  return { restored, forget };
}

/** Storage cannot hold a chosen file, so the picture before it stands. */
function withoutFiles(value: unknown, opened: unknown): unknown {
  if (value instanceof File) return opened;
  if (!(value instanceof Object) || Array.isArray(value)) return value;
  const earlier = fields.safeParse(opened).data;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, withoutFiles(field, earlier?.[name])]),
  );
}
