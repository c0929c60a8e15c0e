import type { Appearance, Stripe, StripeElements } from '@stripe/stripe-js';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '#contract/messages.ts';
import type { Money } from '#contract/money.ts';
import { FieldGroup } from '#web/ui/form/field.tsx';
import { watchTheme } from '#web/ui/theme-switch.tsx';

interface PaymentFieldProps {
  /** Undefined while its script loads. */
  stripe: Stripe | undefined;
  price: Money | undefined;
  error: string | undefined;
  onReady: (elements: StripeElements) => void;
  onError: (message: string | undefined) => void;
}

/** The card is typed into a frame of Stripe's, so its number never touches this site. It offers wallets too. */
export function PaymentField({ stripe, price, error, onReady, onError }: PaymentFieldProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const opened = useRef<StripeElements>(undefined);
  const { amount, currency } = price ?? {};
  const isPriced = price !== undefined;

  // It is given the price and not the intent, so that a typed card outlasts an intent that is replaced.
  const open = useEffectEvent(
    () =>
      price &&
      stripe?.elements({
        mode: 'payment',
        amount: price.amount,
        currency: price.currency,
        allowedPaymentMethodTypes: ['card'],
        appearance: themeAppearance(),
      }),
  );

  useEffect(() => {
    const elements = (opened.current = open());
    if (!elements || !holder.current) return;
    const field = elements.create('payment', {
      layout: 'tabs',
      fields: { billingDetails: { name: 'never' } },
      wallets: { applePay: 'auto', googlePay: 'auto', link: 'never' },
    });
    field.on('ready', () => onReady(elements));
    field.on('change', () => onError(undefined));
    field.on('loaderror', () => onError(t('The card field could not be loaded. Please reload the page.')));
    field.mount(holder.current);
    const stopWatching = watchTheme(() => void elements.update({ appearance: themeAppearance() }));
    return () => {
      stopWatching();
      field.destroy();
    };
  }, [stripe, isPriced, onReady, onError]);

  // A wallet shows the price, and Stripe refuses an intent for another.
  useEffect(() => void opened.current?.update({ amount, currency }), [amount, currency]);

  return (
    <FieldGroup
      label={t('Card details')}
      hint={t('Stripe takes the payment. This site never sees your card.')}
      error={error}
    >
      <div ref={holder} className="min-h-11" />
    </FieldGroup>
  );
}

/** The frame cannot see the page's styles, so it is handed their values. */
function themeAppearance(): Appearance {
  const theme = getComputedStyle(document.documentElement);
  const colour = (name: string): string => theme.getPropertyValue(`--color-${name}`).trim();
  return {
    variables: {
      colorText: colour('ink'),
      colorPrimary: colour('ink'),
      colorBackground: colour('raised'),
      colorTextSecondary: colour('muted'),
      colorTextPlaceholder: colour('muted'),
      colorDanger: colour('danger'),
      fontFamily: 'system-ui, sans-serif',
      fontSizeBase: '16px',
      borderRadius: '2px',
    },
    rules: { '.Input': { borderColor: colour('edge'), boxShadow: 'none' } },
  };
}
