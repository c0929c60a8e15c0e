import { useEffect, useRef, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { ImportUpload } from '#contract/calls/transfers.ts';
import { importTooLarge, limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { sendFile } from './send-file.ts';

export interface Importing {
  upload: ImportUpload | null;
  show: (upload: ImportUpload | null) => void;
  choose: (file: File) => Promise<void>;
  cancelSending: () => void;
  isSending: boolean;
  /** Why the file did not arrive. */
  failure: string | undefined;
  isOutOfTouch: boolean;
}

const pollMs = 700;

export function isRunning(upload: ImportUpload | null): boolean {
  return upload?.state === 'running' || upload?.state === 'stopping';
}

/** The server holds the state, so a reload or another admin's screen shows the same. */
export function useImport(initial: ImportUpload | null): Importing {
  const [upload, show] = useState(initial);
  const [isOutOfTouch, setOutOfTouch] = useState(false);
  const sending = useRef<AbortController>(undefined);
  const cancelSending = (): void => sending.current?.abort();
  const { submit, isBusy, failure } = useSubmit(async (file: File) => {
    if (file.size > limits.importBytes) throw new ApiError({ status: 413, detail: t(importTooLarge) });
    sending.current = new AbortController();
    const { signal } = sending.current;
    await sendFile(file, show, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  });
  useEffect(() => () => sending.current?.abort(), []);

  const { revalidate } = useRevalidator();
  const isWatching = isRunning(upload);
  useEffect(() => {
    if (!isWatching) return;
    let isCurrent = true;
    let timer = setTimeout(() => void poll(), pollMs);
    async function poll(): Promise<void> {
      const answer = await api('GET /imports/latest').catch(() => undefined);
      if (!isCurrent) return;
      if (answer) show(answer.upload);
      // It may have brought paying readers, whose section the page then shows.
      if (answer && !isRunning(answer.upload)) revalidate().catch(() => undefined);
      setOutOfTouch(!answer);
      timer = setTimeout(() => void poll(), pollMs);
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isWatching, revalidate]);

  return { upload, show, choose: submit, cancelSending, isSending: isBusy, failure, isOutOfTouch };
}
