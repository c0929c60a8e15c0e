import { z } from 'zod';

// A page's payment is noted in its entry of the browser's history, which a reload, Back and a duplicated
// tab all bring back. The router's own way to change an entry is a navigation, which would empty the form.

const entry = z.object({ key: z.string().default('default'), paymentId: z.string().optional() });

export function paymentOfEntry(): string | undefined {
  return entry.safeParse(history.state).data?.paymentId;
}

/** `key` is the router's for the page, which stays on screen for a while after Back has changed the entry. */
export function notePaymentInEntry(key: string, paymentId: string): void {
  if (entry.safeParse(history.state).data?.key === key)
    history.replaceState({ ...history.state, paymentId }, '');
}
