import { handleJob, type JobHandler, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from './gateway.ts';
import { refundPayment } from './refund-payment.ts';

export const refundUnowned: JobKind<{ paymentId: string }> = { name: 'refund-unowned-payment' };

/** Money that arrives after its reader deleted their account buys nothing, so it goes back. */
export function unownedRefunds(platform: Platform, gateway: PaymentGateway | undefined): JobHandler {
  return handleJob(refundUnowned, async ({ paymentId }) => {
    await refundPayment(platform, gateway, paymentId, { actorId: null, at: platform.clock.now() });
  });
}
