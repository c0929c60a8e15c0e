import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { rich } from '#web/ui/rich.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';

export function FileChooser({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const isHydrated = useHydrated();
  return (
    <div className="relative flex items-center gap-4 rounded-xs border border-dashed border-edge bg-raised p-5 outline-accent hover:border-ink has-focus-visible:outline-2">
      <FileUp className="flex-none text-muted" />
      <p className="min-w-0 text-sm">
        {rich('<link>Choose a file</link> or drop one here', {
          link: (words) => <span className="link font-semibold">{words}</span>,
        })}
        <span className="small-print mt-1 block">
          {t('XML, JSON, CSV, zip or gzip, up to 2 GB. You can make a dry run first.')}
        </span>
      </p>
      <input
        type="file"
        aria-label={t('Choose a file')}
        className="covering-input"
        disabled={!isHydrated}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </div>
  );
}
