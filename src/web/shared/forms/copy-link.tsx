import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { useCopyLink } from '#web/ui/use-copy-link.ts';

/** An address on this site, for somebody to pass on. */
export function CopyLink({ label, path }: { label: string; path: string }): ReactNode {
  const url = useSite().origin + path;
  const { field, outcome, copy } = useCopyLink(url);

  return (
    <div>
      <div className="flex gap-2 max-sm:flex-col">
        <input
          ref={field}
          aria-label={label}
          dir="ltr"
          readOnly
          value={url}
          className="control"
          onFocus={({ target }) => target.select()}
        />
        <Button variant="secondary" className="needs-script flex-none" onClick={() => void copy()}>
          {t('Copy link')}
        </Button>
      </div>
      <p role="status" className="mt-1 text-sm font-semibold empty:mt-0">
        {outcome}
      </p>
    </div>
  );
}
