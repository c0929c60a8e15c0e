import type { Stripe, StripeCardElement, StripeElementStyle } from '@stripe/stripe-js';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '#contract/messages.ts';
import { FieldGroup } from '#web/ui/form/field.tsx';
import { watchTheme } from '#web/ui/theme-switch.tsx';

interface CardFieldProps {
  /** Undefined while its script loads. */
  stripe: Stripe | undefined;
  error: string | undefined;
  onReady: (card: StripeCardElement) => void;
  onError: (message: string | undefined) => void;
}

/** The card is typed into a frame of Stripe's, so its number never touches this site. */
export function CardField({ stripe, error, onReady, onError }: CardFieldProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [isFocused, setIsFocused] = useState(false);

  useEffect(() => {
    if (!stripe || !holder.current) return;
    const card = stripe.elements().create('card', { style: themeStyle(), disableLink: true });
    card.on('ready', () => onReady(card));
    card.on('change', (change) => onError(change.error?.message));
    card.on('loaderror', () => onError(t('The card field could not be loaded. Please reload the page.')));
    card.on('focus', () => setIsFocused(true));
    card.on('blur', () => setIsFocused(false));
    card.mount(holder.current);
    const stopWatching = watchTheme(() => card.update({ style: themeStyle() }));
    return () => {
      stopWatching();
      card.destroy();
    };
  }, [stripe, onReady, onError]);

  return (
    <FieldGroup
      label={t('Card details')}
      hint={t('Stripe takes the payment. This site never sees your card.')}
      error={error}
    >
      <div
        className={clsx(
          'control py-3',
          error && 'border-danger',
          isFocused && 'outline-2 -outline-offset-1 outline-ink',
        )}
      >
        <div ref={holder} />
      </div>
    </FieldGroup>
  );
}

/** The frame cannot see the page's styles, so it is handed their values. */
function themeStyle(): StripeElementStyle {
  const theme = getComputedStyle(document.documentElement);
  const colour = (name: string): string => theme.getPropertyValue(`--color-${name}`).trim();
  return {
    base: {
      color: colour('ink'),
      iconColor: colour('muted'),
      fontFamily: 'system-ui, sans-serif',
      fontSize: '16px',
      '::placeholder': { color: colour('muted') },
    },
    invalid: { color: colour('danger'), iconColor: colour('danger') },
  };
}
