import { z } from 'zod';
import type { Calls } from '../call.ts';

export const stripeCalls = {
  'POST /webhooks/stripe': {
    summary:
      "Take an event from Stripe; 400 unless it is freshly signed, 404 without the site's signing secret",
    access: 'anyone',
    signatureHeader: 'Stripe-Signature',
    answer: z.object({ received: z.boolean() }),
  },
} as const satisfies Calls;
