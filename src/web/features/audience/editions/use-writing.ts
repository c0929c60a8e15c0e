import { useEffect, useState, useSyncExternalStore } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { Edition, EditionContent } from '#contract/calls/editions.ts';
import { EditionSaver, type Saving } from './edition-saver.ts';
import { contentOf, readKept } from './kept-edition.ts';

export interface Writing extends Saving {
  form: UseFormReturn<EditionContent>;
  saver: EditionSaver;
}

/** How often a failed save is tried again, and a colleague's changes are looked for. */
const syncMs = 5000;

/** A draft's form, which saves itself. Only for the browser, whose storage may hold a newer text. */
export function useWriting(userId: string, opened: Edition): Writing {
  const [defaultValues] = useState(() => readKept(userId, opened._id)?.mine ?? contentOf(opened));
  const form = useForm<EditionContent>({ defaultValues });
  const [saver] = useState(() => new EditionSaver(userId, opened, form));
  const state = useSyncExternalStore(saver.subscribe, () => saver.state);

  useEffect(() => {
    const sync = (): void => void saver.sync();
    const unsubscribe = form.subscribe({ formState: { values: true }, callback: saver.change });
    const timer = setInterval(() => (saver.state.isUnsaved || !document.hidden) && sync(), syncMs);
    const listening = new AbortController();
    for (const type of ['online', 'visibilitychange'])
      addEventListener(type, sync, { signal: listening.signal });
    sync();
    return () => {
      unsubscribe();
      clearInterval(timer);
      listening.abort();
    };
  }, [form, saver]);

  return { ...state, form, saver };
}
