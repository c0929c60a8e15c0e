import { currentLanguage } from '#contract/language.ts';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { toast, Toaster } from 'sonner';
import { t } from '#contract/messages.ts';
import { createDetachedRoot } from './detached-root.ts';
import { KindIcon } from './kind-icon.tsx';
import type { MessageKind } from './messages.ts';

export type Corner = 'top-end' | 'bottom-start';

const look = {
  unstyled: true,
  className:
    'pointer-events-auto flex w-full items-center gap-3 rounded-xs border border-ink bg-raised px-4 py-3.5 font-sans text-sm font-medium text-ink',
};

const belowTheBar = { top: 84 };

let isMounted = false;

export function showToast(corner: Corner, message: string, kind: MessageKind): void {
  // Sonner drops a message that comes before its region listens.
  if (!isMounted) flushSync(() => createDetachedRoot().root.render(<ToastRegion />));
  isMounted = true;
  toast(message, { toasterId: corner, icon: <KindIcon kind={kind} size={20} /> });
}

function ToastRegion(): ReactNode {
  const isMirrored = currentLanguage().direction === 'rtl';
  return (
    <>
      <Toaster
        id="top-end"
        position={isMirrored ? 'top-left' : 'top-right'}
        offset={belowTheBar}
        mobileOffset={belowTheBar}
        duration={3000}
        containerAriaLabel={t('Messages')}
        expand
        toastOptions={look}
      />
      <Toaster
        id="bottom-start"
        position={isMirrored ? 'bottom-right' : 'bottom-left'}
        containerAriaLabel={t('Notifications')}
        duration={5000}
        visibleToasts={3}
        expand
        toastOptions={look}
      />
    </>
  );
}
