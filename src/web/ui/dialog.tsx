import * as Radix from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from './button.tsx';
import { useEscape } from './use-escape.ts';

const widths = { small: 'max-w-md', medium: 'max-w-xl', large: 'max-w-3xl', page: 'max-w-[64rem]' };

interface DialogProps {
  title: string;
  description?: string;
  /** May be left out where the dialog is rendered only while it is open. */
  open?: boolean;
  /** Undefined while closing would lose something for good: there is then no close button, and Escape does nothing. */
  onClose: (() => void) | undefined;
  size?: keyof typeof widths;
  icon?: ReactNode;
  role?: 'dialog' | 'alertdialog';
  /** Off by default, so that a stray click loses nothing that was typed. */
  closesOnOutsideClick?: boolean;
  children?: ReactNode;
}

/** A modal with a title and a close button. Focus returns to whatever opened it. */
export function Dialog({ open = true, ...props }: DialogProps): ReactNode {
  return open && <OpenDialog {...props} />;
}

function OpenDialog({
  title,
  description,
  onClose,
  size = 'medium',
  icon,
  role = 'dialog',
  closesOnOutsideClick,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(() => (typeof document === 'undefined' ? null : document.activeElement));
  useEscape(() => onClose?.());

  function returnFocus(event: Event): void {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    // The opener may be gone, as the button of a row that was deleted.
    const target = opener?.isConnected && opener !== document.body ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim">
          <Radix.Content
            role={role}
            className={clsx('sheet', widths[size])}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={(event) => closesOnOutsideClick || event.preventDefault()}
            {...(!description && { 'aria-describedby': undefined })}
          >
            {icon && <div className="mb-4">{icon}</div>}
            <Radix.Title dir="auto" className="headline pe-8 text-[1.75rem]">
              {title}
            </Radix.Title>
            {description && (
              <Radix.Description dir="auto" className="mt-2 font-serif text-lg leading-snug text-soft">
                {description}
              </Radix.Description>
            )}
            {children && <div className="mt-6">{children}</div>}
            {onClose && (
              <IconButton label={t('Close')} className="absolute top-2 end-2" onClick={onClose}>
                <X size={20} />
              </IconButton>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
