import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Act } from '#server/platform/act.ts';
import type { Platform } from '#server/platform/platform.ts';
import { dropCheckout } from './end-subscription.ts';
import { findUnended } from './read-subscription.ts';

/** For a reader who turns to a pass with the code that their unpaid checkout holds. */
export async function dropCheckoutWith(
  platform: Platform,
  gateway: PaymentGateway,
  userId: string,
  offerId: string,
  act: Act,
): Promise<void> {
  const unended = await findUnended(platform.db, userId, 'plan');
  if (unended?.status === 'open' && unended.offerId === offerId)
    await dropCheckout(platform, gateway, unended, act);
}
