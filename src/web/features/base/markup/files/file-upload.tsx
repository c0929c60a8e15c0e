import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { endingsOf, faultOfFile, fileKinds } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { withProgress } from '#web/api/with-progress.ts';
import { Button } from '#web/ui/button.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { Notice } from '#web/ui/notice.tsx';
import { UploadProgress } from '#web/ui/upload-progress.tsx';
import { chooseFiles } from '../choose-pictures.ts';
import { useCountAsUnsent } from '../unsent-pictures.ts';

interface FileUploadProps {
  /** Undefined after a reload, or for a colleague. */
  file: File | undefined;
  onChoose: (file: File) => void;
  onStored: (address: string) => void;
}

/** Holds a file's place in the text while it uploads. It is too large to send again unasked. */
export function FileUpload({ file, onChoose, onStored }: FileUploadProps): ReactNode {
  const [share, setShare] = useState(0);
  const [error, setError] = useState<unknown>();
  const finish = useEffectEvent(onStored);
  const fault = file && faultOfFile(file);
  const refusal = fault ?? (error instanceof ApiError ? error.errors.file : undefined);
  useCountAsUnsent(file !== undefined && !refusal);

  useEffect(() => {
    if (!file || fault) return undefined;
    const stopping = new AbortController();
    quietApi('POST /files', { file, field: 'file', transport: withProgress(setShare, stopping.signal) }).then(
      ({ url }) => stopping.signal.aborted || finish(url),
      (failure: unknown) => stopping.signal.aborted || setError(failure),
    );
    return () => stopping.abort();
  }, [file, fault]);

  if (file && !refusal && !error) {
    return (
      <div className="border-t-2 border-edge bg-wash px-4 py-3 font-sans text-sm">
        <div role="status" className="mb-2 wrap-anywhere">
          {t('Uploading {file}…', { file: file.name })}
        </div>
        <UploadProgress received={share * file.size} size={file.size} />
      </div>
    );
  }

  const actions = (
    <div className="flex gap-2">
      {file && !refusal && (
        <Button variant="secondary" size="small" onClick={() => onChoose(file)}>
          {t('Try again')}
        </Button>
      )}
      <Button
        variant="secondary"
        size="small"
        onClick={() =>
          chooseFiles(fileKinds.flatMap(endingsOf).join(), ([chosen]) => chosen && onChoose(chosen))
        }
      >
        {t('Choose a file')}
      </Button>
    </div>
  );
  return file ? (
    <Notice
      kind="error"
      title={t('{file} was not uploaded.', { file: file.name })}
      action={actions}
      className="wrap-anywhere"
    >
      {refusal ?? failureMessage(error)}
    </Notice>
  ) : (
    <Notice kind="pending" action={actions}>
      {t('A file belongs here, but it has not arrived.')}
    </Notice>
  );
}
