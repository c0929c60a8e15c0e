import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';

/** The first stop of the Tab key. It leads to `<main id="content">`. */
export function SkipLink(): ReactNode {
  return (
    <a
      href="#content"
      className="button button-primary fixed top-2 start-2 z-50 not-focus:-translate-y-20 print:hidden"
    >
      {t('Skip to content')}
    </a>
  );
}
