import type { ReactNode } from 'react';
import type { ImportUpload } from '#contract/calls/transfers.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { Notice } from '#web/ui/notice.tsx';
import { SpinnerMark } from '#web/ui/spinner.tsx';
import { UploadProgress } from '#web/ui/upload-progress.tsx';
import { RunReport } from './run-report.tsx';
import type { Importing } from './use-import.ts';

type StatusProps = Pick<Importing, 'isSending' | 'isOutOfTouch'> & { upload: ImportUpload };

/** By the stage that the server names. */
const counters: Record<string, Message> = {
  Importing: msg('Items so far: {done, number}'),
  'Megabytes read': msg('Megabytes read: {done, number}'),
  'Mending links': msg('Mending links: {done, number}'),
};

export function UploadStatus({ upload, isSending, isOutOfTouch }: StatusProps): ReactNode {
  const { state, report, isDryRun } = upload;
  if (!upload.hasFile && (state !== 'done' || isDryRun)) {
    return (
      <Notice title={t('The file has expired')}>
        {t('It lay unused for a day. Choose it again to import it.')}
      </Notice>
    );
  }
  switch (state) {
    case 'uploading':
      return isSending ? (
        <UploadProgress {...upload} />
      ) : (
        <Notice title={t('The upload is not complete')}>{t('Choose the file again to send it.')}</Notice>
      );
    case 'ready':
      return (
        <Notice title={t('The file has arrived')}>
          {t('A dry run shows what an import would do, and changes nothing.')}
        </Notice>
      );
    case 'running':
    case 'stopping':
      return <RunProgress upload={upload} isOutOfTouch={isOutOfTouch} />;
    case 'done':
      return report && <RunReport upload={upload} report={report} />;
    case 'failed':
      return (
        <Notice
          kind="error"
          title={isDryRun ? t('The dry run could not finish') : t('The import could not finish')}
        >
          <p className="wrap-anywhere">{upload.failure}</p>
        </Notice>
      );
    case 'interrupted':
      return (
        <Notice title={isDryRun ? t('The dry run was interrupted') : t('The import was interrupted')}>
          {t('It was stopped, or the server restarted.')}{' '}
          {isDryRun
            ? t('Run it again.')
            : t('Import again to finish: what has arrived stays, and is not added twice.')}
        </Notice>
      );
  }
}

function RunProgress({ upload, isOutOfTouch }: Omit<StatusProps, 'isSending'>): ReactNode {
  const { state, isDryRun } = upload;
  const title = isDryRun ? t('Dry run under way') : t('Importing');
  return (
    <div className="flex items-start gap-3 border-t-2 border-edge bg-wash px-4 py-3 text-sm">
      <SpinnerMark className="mt-0.5 size-4 flex-none" />
      <div className="min-w-0">
        <p role="status" className="font-semibold">
          {state === 'stopping' ? t('Stopping') : title}
        </p>
        <p className="tabular-nums first-letter:uppercase">{progressOf(upload)}</p>
        <p className="mt-1 text-soft">
          {isOutOfTouch
            ? t('The server is not answering. Still trying.')
            : t('It carries on if you leave this page.')}
        </p>
      </div>
    </div>
  );
}

function progressOf({ stage, done }: ImportUpload): string {
  if (done === 0) return t('Reading the file');
  const counter = counters[stage];
  return counter ? t(counter, { done }) : `${stage}: ${formatCount(done)}`;
}
