import { useRef } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { ApiError } from '#web/api/send.ts';
import { toast } from '#web/ui/popups.ts';
import { copyOf, isEqual, type IsSameEntry, mergeEdits } from './merge-edits.ts';

interface Stored<Values> {
  values: Values;
  version: string | undefined;
}

interface Guard<Values> {
  /** The one that the form opened with. */
  version: string | undefined;
  read: () => Promise<Stored<Values>>;
  isSameEntry?: IsSameEntry;
  /** What to say once a change is stored. */
  success?: string;
}

type Save<Values> = (seenVersion: string | undefined) => Promise<Stored<Values>>;

const longestQuote = 300;

/**
 * Each save names the version that the form shows. When somebody else has saved since, the form takes
 * their changes in beside what was typed, and its user sees both before saving again.
 */
export function useGuardedSave<Values extends FieldValues, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  { version, read, isSameEntry, success = t('Updated successfully!') }: Guard<Values>,
): (save: Save<Values>, options?: { isChange: boolean }) => Promise<void> {
  const seen = useRef(version);
  const { revalidate } = useRevalidator();

  /** Shows what is stored, with all that was typed since the form held `opened`. */
  function takeIn(stored: Stored<Values>, opened: unknown): ReturnType<typeof mergeEdits<Values>> {
    const outcome = mergeEdits({ opened, mine: form.getValues(), theirs: stored.values }, isSameEntry);
    seen.current = stored.version;
    form.reset(stored.values, { keepValues: true });
    // A checkbox that registered anew would keep its tick.
    form.reset(outcome.merged, { keepDefaultValues: true, keepFieldsRef: true });
    return outcome;
  }

  async function meetConflict(conflict: ApiError): Promise<void> {
    const stored = await read();
    const { merged, clashes } = takeIn(stored, form.formState.defaultValues);
    // All of it is stored already, as after a save whose answer was lost.
    if (isEqual(merged, stored.values)) return;
    for (const { name, theirs } of clashes) form.setError(name as Path<Values>, { message: noteOn(theirs) });
    void revalidate();
    const advice = t(
      'The form now shows their changes together with yours, which are not saved yet. Check it, and save again.',
    );
    throw new ApiError({ status: conflict.status, detail: `${conflict.message} ${advice}` });
  }

  return async (save, options) => {
    const sent = copyOf(form.getValues());
    const isChange = options?.isChange || !isEqual(sent, form.formState.defaultValues);
    try {
      takeIn(await save(seen.current), sent);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'stale-version') throw error;
      await meetConflict(error);
    }
    if (isChange) toast(success);
    else toast(t('Nothing has changed, so there was nothing to save.'), 'info');
    await revalidate();
  };
}

function noteOn(theirs: unknown): string {
  const words = String(theirs);
  // A picture's address or markup would tell nobody anything.
  if (words.length > longestQuote || /^[/<]/.test(words))
    return t('Someone else has changed this too. Open this page in a new tab to see their version.');
  return words === ''
    ? t('Someone else has emptied this. Saving replaces that with yours.')
    : t('Someone else has saved “{words}” here. Saving replaces that with yours.', { words });
}
