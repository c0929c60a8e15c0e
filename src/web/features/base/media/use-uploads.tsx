import { type ReactNode, useState } from 'react';
import type { MediaItem } from '#contract/calls/media.ts';
import { faultOfFile, formatNamed } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { withProgress } from '#web/api/with-progress.ts';
import { optionalPicture, storePicture } from '#web/features/base/pictures/chosen-picture.ts';
import { Button } from '#web/ui/button.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { Notice } from '#web/ui/notice.tsx';
import { UploadProgress } from '#web/ui/upload-progress.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

interface Uploads {
  upload: (files: File[]) => void;
  isBusy: boolean;
  /** What is under way, and what has failed. */
  notices: ReactNode;
}

const storedFiles = new WeakMap<File, string>();

/** Puts files into the library, one after another. `onDone` gets those that arrived. */
export function useUploads(onDone: (items: MediaItem[]) => Promise<unknown>): Uploads {
  const [sending, setSending] = useState<{ file: File; share: number }>();
  const [failures, setFailures] = useState<{ file: File; message: string }[]>([]);
  const { submit, isBusy } = useSubmit(async (files: File[]) => {
    const items: MediaItem[] = [];
    setFailures([]);
    for (const file of files) {
      setSending({ file, share: 0 });
      try {
        const url = await store(file, (share) => setSending({ file, share }));
        items.push(await api('PUT /media', { body: { url } }));
      } catch (error) {
        setFailures((earlier) => [...earlier, { file, message: failureMessage(error) }]);
      }
    }
    setSending(undefined);
    if (items.length > 0) await onDone(items);
  });

  const retry = !isBusy && (
    <Button variant="secondary" size="small" onClick={() => void submit(failures.map(({ file }) => file))}>
      {t('Try again')}
    </Button>
  );
  const notices = (
    <div className="mb-5 space-y-2 wrap-anywhere empty:hidden">
      {sending && <Notice>{t('Uploading {file}…', { file: sending.file.name })}</Notice>}
      {sending && sending.share > 0 && (
        <UploadProgress received={sending.share * sending.file.size} size={sending.file.size} />
      )}
      {failures.map(({ file, message }, place) => (
        <Notice
          key={place}
          kind="error"
          title={t('{file} was not uploaded.', { file: file.name })}
          action={place === 0 && retry}
        >
          {message}
        </Notice>
      ))}
    </div>
  );
  return { upload: (files) => void submit(files), isBusy, notices };
}

/** Once, however often it is tried. */
async function store(file: File, onProgress: (share: number) => void): Promise<string> {
  const isPicture = !formatNamed(file.name);
  const fault = isPicture ? optionalPicture.safeParse(file).error?.issues[0]?.message : faultOfFile(file);
  if (fault) throw new Error(fault);
  if (isPicture) return (await storePicture(file, 'image')).address;
  const transport = withProgress(onProgress, new AbortController().signal);
  const url = storedFiles.get(file) ?? (await api('POST /files', { file, field: 'file', transport })).url;
  storedFiles.set(file, url);
  return url;
}
