import { useEffect, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { type ArticleValues, draftOfArticle } from './article-values.ts';

export interface Draft {
  /** The form was filled from an earlier visit. */
  isRestored: boolean;
  /** This browser holds a copy of what the form shows. */
  isKept: boolean;
  /** Drops the copy, once the server has the text. */
  forget: () => void;
  /** Drops the copy and puts the form back as it began. */
  discard: () => void;
}

/** Copies what is typed to this browser, so that a reload or an ended session loses nothing. */
export function useDraft(
  form: UseFormReturn<ArticleValues>,
  authorId: string | undefined,
  articleId = 'new',
): Draft {
  const key = authorId && `draft:${authorId}:${articleId}`;
  const [state, setState] = useState<'none' | 'kept' | 'restored'>('none');

  useEffect(() => {
    if (!key) return;
    const untouched = textOf(form.formState.defaultValues);
    const stored = readStored(key, draftOfArticle);
    const restoring = stored !== undefined && textOf(form.getValues()) === untouched;
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback({ values }) {
        const draft = textOf(values) === untouched ? undefined : draftOfArticle.safeParse(values).data;
        const isKept = writeStored(key, draft) && draft !== undefined;
        setState((before) => (isKept ? (before === 'none' ? 'kept' : before) : 'none'));
      },
    });
    if (restoring) {
      form.reset({ ...form.getValues(), ...stored }, { keepDefaultValues: true });
      // Set here, since the server's HTML cannot know the draft.
      setState('restored');
    }
    return unsubscribe;
  }, [form, key]);

  function forget(): void {
    if (key) writeStored(key, undefined);
    setState('none');
  }

  function discard(): void {
    form.reset();
    forget();
  }

  return { isRestored: state === 'restored', isKept: state !== 'none', forget, discard };
}

/** Checkboxes report tags in the page's order, which is no change to the article. */
function textOf(values: unknown): string {
  const draft = draftOfArticle.safeParse(values).data;
  return JSON.stringify({ ...draft, articleTags: draft?.articleTags?.toSorted() });
}
