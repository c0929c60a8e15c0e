/** What the checkout asks of each gateway's card form. */
export interface CardFormProps {
  /** Undefined until the payment has been started. */
  clientSecret: string | undefined;
  /** The gateway has taken the money. */
  onPaid: (transactionId: string) => void;
}
