import type { Me } from '#contract/calls/accounts.ts';
import type { Money } from '#contract/money.ts';

/** What the checkout asks of each gateway's card form. */
export interface CardFormProps {
  me: Me;
  /** Undefined until the payment has been started. */
  price: Money | undefined;
  isPayable: boolean;
  /** Call this before each try. It gives the secret to pay with, or nothing if no card may be charged. */
  prepare: () => Promise<string | undefined>;
  /** The gateway has taken the money. */
  onPaid: (transactionId: string) => void;
  /** The bank has not decided yet. */
  onProcessing: () => void;
}
