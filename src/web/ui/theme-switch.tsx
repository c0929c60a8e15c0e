import { clsx } from 'clsx';
import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from './button.tsx';

/** Switches between light and dark, and remembers the choice. `HeadScript` hears the press. */
export function ThemeSwitch({ className }: { className?: string }): ReactNode {
  const isDark = useSyncExternalStore(watchTheme, isDarkNow, () => false);
  return (
    <IconButton
      label={t('Dark mode')}
      role="switch"
      aria-checked={isDark}
      className={clsx('noscript:hidden', className)}
      data-theme-switch
    >
      <Moon size={18} className="dark:hidden" />
      <Sun size={18} className="hidden dark:block" />
    </IconButton>
  );
}

function isDarkNow(): boolean {
  return document.documentElement.classList.contains('dark');
}

export function watchTheme(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['class'] });
  return () => observer.disconnect();
}
