import type { passCalls } from '#contract/calls/passes.ts';
import { msg, t } from '#contract/messages.ts';
import { userNamedBy } from '#server/features/people/accounts/users.ts';
import type { Act } from '#server/platform/act.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { claimPass } from './claim-pass.ts';
import type { PaymentGateway } from './gateway.ts';
import { resumeCheckout } from './resume-checkout.ts';
import { cancelPaymentsWith } from './settle-payment.ts';
import { startPayment } from './start-payment.ts';

export const payments: RateLimit = {
  name: 'payments-started',
  refusal: msg('Too many payments started'),
  most: 30,
  minutes: 60,
};
export const claims: RateLimit = {
  name: 'checks-of-a-payment',
  refusal: msg('Too many checks of a payment'),
  most: 100,
  minutes: 10,
};

type DropCheckout = (
  platform: Platform,
  gateway: PaymentGateway,
  userId: string,
  offerId: string,
  act: Act,
) => Promise<void>;

export function passRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  dropCheckoutWith: DropCheckout,
): Handlers<typeof passCalls> {
  const { db, rateLimiter } = platform;
  return {
    async 'POST /create-payment-intent'({ body, account, act }) {
      if (!gateway) throw conflict(t('Passes are not on sale yet.'), 'not-on-sale');
      await rateLimiter.spend(payments, account.id);
      const { packagePrice, ...others } = body;
      return startPayment(db, gateway, account.id, { ...packagePrice, ...others }, act, async (offerId) => {
        await cancelPaymentsWith(platform, gateway, account.id, offerId);
        await dropCheckoutWith(platform, gateway, account.id, offerId, act);
      });
    },

    async 'PATCH /myCheckout'({ body, account }) {
      await rateLimiter.spend(claims, account.id);
      return { payment: await resumeCheckout(platform, gateway, account.id, body) };
    },

    async 'PATCH /userSubscriptionInfo/:email'({ params, account, act }) {
      const user = await userNamedBy(db, params.email, account, act.at);
      await rateLimiter.spend(claims, account.id);
      await claimPass(platform, gateway, user._id);
      const { subscriptionPeriod } = await userNamedBy(db, params.email, account, act.at);
      return { modifiedCount: 1, subscriptionPeriod };
    },
  };
}
