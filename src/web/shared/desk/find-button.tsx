import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from '#web/ui/button.tsx';
import { setFinderOpen } from './finder-state.ts';

export function FindButton({ className, children }: { className?: string; children?: ReactNode }): ReactNode {
  return (
    <IconButton
      label={t('Jump to')}
      title={t('Jump to a story, person or screen (Ctrl+K or ⌘K)')}
      aria-haspopup="dialog"
      // verbatim: names of keys
      aria-keyshortcuts="Control+K Meta+K"
      className={clsx('needs-script', className)}
      onClick={() => setFinderOpen(true)}
    >
      <Search size={20} />
      {children}
    </IconButton>
  );
}
