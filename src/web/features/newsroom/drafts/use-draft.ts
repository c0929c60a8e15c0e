import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { fieldNames } from '#contract/article-fields.ts';
import type { Colleague, DraftText } from '#contract/calls/drafts.ts';
import { useHasUnsentPicture } from '#web/features/base/markup/unsent-pictures.ts';
import type { ArticleValues } from './article-values.ts';
import { Autosave, type SaveState } from './autosave.ts';
import { isStale } from './local-copies.ts';
import type { OpenedDraft } from './open-draft.ts';
import { type Arrivals, useArrivals } from './use-arrivals.ts';
import { uploadCover, useCoverUpload } from './use-cover-upload.ts';

export interface OpenDraft extends SaveState {
  opened: OpenedDraft;
  autosave: Autosave;
  isUploading: boolean;
  arrivals: Arrivals;
  /** Its writer, if that is a colleague. */
  sharedBy: Colleague | undefined;
  /** Changes when the whole form takes another text: a key for fields with a state of their own. */
  filling: number;
  fill: (text: DraftText) => void;
  /** Hands `send` the text with its cover uploaded, and closes the draft if it succeeds. */
  submit: <Result>(
    send: (text: DraftText, draftId: string, draftVersion?: number) => Promise<Result>,
  ) => Promise<Result>;
  /** After `sent` was submitted, goes on as the draft `next`, with whatever has been typed since. */
  carryOn: (sent: DraftText, next: OpenedDraft) => void;
}

const closed = new WeakSet<Autosave>();

/** Saves a writing form as it changes. */
export function useDraft(form: UseFormReturn<ArticleValues>, first: OpenedDraft): OpenDraft {
  const queries = useQueryClient();
  const [{ opened, autosave }, setSitting] = useState(() => ({
    opened: first,
    autosave: new Autosave(first),
  }));
  const [filling, setFilling] = useState(0);
  const refill = useCallback(() => setFilling((count) => count + 1), []);
  const arrivals = useArrivals(form, refill);
  const { form: mergingForm, isFilling } = arrivals;
  const read = (): SaveState => autosave.state;
  const state = useSyncExternalStore(autosave.subscribe, read, read);
  const isCoverUploading = useCoverUpload(form);
  const isUploading = useHasUnsentPicture() || isCoverUploading;

  useEffect(() => {
    if (opened.leftover) autosave.adopt(opened.leftover);
  }, [autosave, opened.leftover]);

  useEffect(() => {
    const take = (): void => {
      if (!closed.has(autosave) && !isFilling()) autosave.change(textOf(form.getValues(), autosave.text));
    };
    const flush = (): void => void autosave.flush();
    const unsubscribe = form.subscribe({ formState: { values: true }, callback: take });
    // Something may have been typed before the scripts arrived.
    take();
    const detach = autosave.attach(mergingForm);
    addEventListener('online', flush);
    addEventListener('visibilitychange', flush);
    return () => {
      unsubscribe();
      detach();
      removeEventListener('online', flush);
      removeEventListener('visibilitychange', flush);
      // The editor hands over its last words as it closes, which may be after this.
      queueMicrotask(() => {
        take();
        void autosave.flush().then(() => queries.invalidateQueries({ queryKey: ['drafts'] }));
      });
    };
  }, [autosave, form, queries, mergingForm, isFilling]);

  return {
    ...state,
    opened,
    autosave,
    isUploading,
    arrivals,
    sharedBy:
      state.draftId === opened.draftId && opened.owner?._id !== opened.authorId ? opened.owner : undefined,
    filling,
    fill(text) {
      autosave.change(text, true);
      form.reset(text);
      refill();
    },
    async submit(send) {
      await uploadCover(form);
      const { text } = autosave;
      return autosave
        .submit((draftId, draftVersion) => {
          arrivals.insistOnLooking();
          return send(text, draftId, draftVersion);
        })
        .catch(async (error: unknown) => {
          if (isStale(error) && autosave.state.isShared) {
            await autosave.followDraft();
            arrivals.insistOnLooking();
          }
          throw error;
        });
    },
    carryOn(sent, next) {
      closed.add(autosave);
      autosave.forget();
      // The server's own spelling of the same HTML would move the caret.
      const text = { ...next.text, articleBody: sent.articleBody };
      for (const name of fieldNames) {
        if (JSON.stringify(form.getValues(name)) === JSON.stringify(sent[name]))
          form.setValue(name, text[name]);
      }
      setSitting({ opened: { ...next, text }, autosave: new Autosave({ ...next, text }) });
    },
  };
}

/** A file cannot be saved as text, so the picture before it stands until it is uploaded. */
function textOf({ articleImage, ...values }: ArticleValues, earlier: DraftText): DraftText {
  return { ...values, articleImage: typeof articleImage === 'string' ? articleImage : earlier.articleImage };
}
