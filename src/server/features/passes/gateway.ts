export interface Charge {
  /** Our id for the payment. Asking twice with one id makes one intent. */
  paymentId: string;
  amount: number;
  currency: string;
  description: string;
}

/** What the gateway says about an intent. Only `succeeded` grants a pass. */
export interface IntentReport {
  id: string;
  status: string;
  amount: number;
  currency: string;
}

export interface PaymentGateway {
  name: 'test' | 'stripe';
  createIntent: (charge: Charge) => Promise<{ id: string; clientSecret: string }>;
  readIntent: (id: string) => Promise<IntentReport>;
}
