import type { ReactNode } from 'react';
import type { ImportUpload } from '#contract/calls/transfers.ts';
import { formatSize } from '#contract/file-size.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { UnsavedChanges } from '#web/shared/forms/unsaved-changes.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { confirm } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { FileChooser } from './file-chooser.tsx';
import { RunForm } from './run-form.tsx';
import { UploadStatus } from './upload-status.tsx';
import { type Importing, isRunning, useImport } from './use-import.ts';

export function ImportDesk({ initial }: { initial: ImportUpload | null }): ReactNode {
  const importing = useImport(initial);
  const { upload, show, choose, isSending, failure } = importing;
  const isBusy = isSending || isRunning(upload);
  const mayRun = upload?.hasFile && upload.state !== 'uploading';
  return (
    <>
      {upload && <FileHeading {...importing} upload={upload} />}
      {upload && <UploadStatus {...importing} upload={upload} />}
      {!isBusy && mayRun && <RunForm key={upload._id} upload={upload} onStart={show} />}
      {!isBusy && !mayRun && <FileChooser onFile={(file) => void choose(file)} />}
      {failure && !mayRun && <Notice kind="error">{failure}</Notice>}
      {isSending && (
        <div hidden>
          <UnsavedChanges />
        </div>
      )}
    </>
  );
}

function FileHeading({
  upload,
  show,
  cancelSending,
  isSending,
}: Importing & { upload: ImportUpload }): ReactNode {
  const params = { id: upload._id };
  const { submit, isBusy, failure } = useSubmit(async () => {
    if (isRunning(upload)) return show(await api('DELETE /imports/:id/run', { params }));
    // A run can end under the pointer that was about to stop it.
    if (!isSending && !(await confirmRemoval())) return;
    cancelSending();
    await api('DELETE /imports/:id', { params });
    show(null);
  });
  return (
    <>
      <div className="flex items-center justify-between gap-4">
        <p className="min-w-0">
          <bdi className="font-serif text-lg wrap-anywhere">{upload.fileName}</bdi>{' '}
          <span className="small-print whitespace-nowrap">{formatSize(upload.size)}</span>
        </p>
        {upload.hasFile && (
          <Button
            variant="secondary"
            size="small"
            className="flex-none"
            busy={isBusy || upload.state === 'stopping'}
            onClick={() => void submit()}
          >
            {isSending || isRunning(upload) ? t('Stop') : t('Remove file')}
          </Button>
        )}
      </div>
      {failure && <Notice kind="error">{failure}</Notice>}
    </>
  );
}

function confirmRemoval(): Promise<boolean> {
  return confirm({
    title: t('Remove this file?'),
    text: t('To import it, you will have to upload it again.'),
    confirmLabel: t('Remove'),
  });
}
