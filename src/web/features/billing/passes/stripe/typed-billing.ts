import { z } from 'zod';
import type { Me } from '#contract/calls/accounts.ts';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';

const typedBilling = z.object({ name: z.string(), email: z.string() });
type Billing = z.output<typeof typedBilling>;

const keyOf = (me: Me): string => `billing:${me._id}`;

/** What the reader typed before a reload, or else their own name and address. */
export function readTypedBilling(me: Me): Billing {
  return readStored(keyOf(me), typedBilling) ?? { name: me.name, email: me.email };
}

export function keepTypedBilling(me: Me, billing: Billing): void {
  writeStored(keyOf(me), billing);
}

export function forgetTypedBilling(me: Me): void {
  writeStored(keyOf(me), undefined);
}
