import { clsx } from 'clsx';
import { Moon, Sun } from 'lucide-react';
import { type ReactNode, use, useLayoutEffect, useSyncExternalStore } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from './button.tsx';
import { NonceContext } from './nonce.ts';

const applyStoredTheme = `try{localStorage.theme==='dark'&&document.documentElement.classList.add('dark')}catch{}`;

/** Belongs in `<head>`, where it applies the stored theme before the first paint. */
export function ThemeScript(): ReactNode {
  // React clears the root's classes when it renders the document anew, as for the error screen.
  const wasDark = typeof document !== 'undefined' && isDarkNow();
  useLayoutEffect(() => {
    if (wasDark) document.documentElement.classList.add('dark');
  }, [wasDark]);

  return (
    <script
      nonce={use(NonceContext)}
      suppressHydrationWarning
      dangerouslySetInnerHTML={{ __html: applyStoredTheme }}
    />
  );
}

/** Switches between light and dark, and remembers the choice. */
export function ThemeSwitch({ className }: { className?: string }): ReactNode {
  const isDark = useSyncExternalStore(watchTheme, isDarkNow, () => false);
  return (
    <IconButton
      label={t('Dark mode')}
      role="switch"
      aria-checked={isDark}
      className={clsx('needs-script', className)}
      onClick={toggleTheme}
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

function toggleTheme(): void {
  const isDark = document.documentElement.classList.toggle('dark');
  try {
    localStorage.setItem('theme', isDark ? 'dark' : 'light');
  } catch {
    // Where storage is forbidden, the choice lasts until the page is reloaded.
  }
}
