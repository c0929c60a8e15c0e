import type { ReactNode } from 'react';
import { formatSize } from '#contract/file-size.ts';
import { t } from '#contract/messages.ts';

export function UploadProgress({ received, size }: { received: number; size: number }): ReactNode {
  const percent = Math.floor((received / size) * 100);
  return (
    <div>
      <div role="progressbar" aria-label={t('Upload|noun')} aria-valuenow={percent} className="h-2 bg-rule">
        <div className="h-full bg-accent" style={{ width: `${percent}%` }} />
      </div>
      <p className="small-print mt-2 tabular-nums">
        {t('Uploading: {received} of {size}. Keep this page open.', {
          received: formatSize(received),
          size: formatSize(size),
        })}
      </p>
    </div>
  );
}
