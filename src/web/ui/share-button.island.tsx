import { clsx } from 'clsx';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Button, type ButtonLook } from './button.tsx';
import { island } from './island.tsx';
import { shareLink } from './share-link.ts';

interface ShareButtonProps extends ButtonLook {
  title: string;
  path: string;
  /** One of many in a list: it has no icon, and its name says what it shares. */
  isInList?: boolean;
}

function ShareButton({ title, path, isInList, className, ...look }: ShareButtonProps): ReactNode {
  return (
    <Button
      {...look}
      aria-label={isInList ? t('Share {title}', { title }) : undefined}
      className={clsx('needs-script', className)}
      onClick={() => void shareLink(title, path)}
    >
      {!isInList && <Share2 size={16} />} {t('Share')}
    </Button>
  );
}

export default island('share-button', ShareButton, { wakes: 'touch' });
