import { setTimeout as wait } from 'node:timers/promises';
import { t } from '#contract/messages.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import type { Mail } from '#server/features/base/mail/mail.ts';
import { second } from '#server/platform/clock.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';

/** Less than the browser waits for a call. */
const longestWaitMs = 25 * second;

/**
 * Not queued, so that the editor hears at once what the mail server says. A slow one keeps the letter. It takes
 * the way of bulk mail, which is what it tests.
 */
export async function sendTestLetter(
  platform: Platform,
  mail: Mail,
  sample: Letter,
  now: Date,
): Promise<void> {
  const letter = { ...sample, subject: t('[Test] {subject}', { subject: sample.subject }) };
  const line = mail.openBulk();
  const sending = line
    .deliver({ id: newId(), queuedAt: now.toISOString(), letter })
    .finally(line.close)
    .then(
      () => undefined,
      (error: unknown) => t('The test was not sent. {cause}', { cause: errorMessage(error) }),
    );
  // Longer than one step may take, so that a server that cannot be reached is reported as such.
  const waitMs = Math.min(2 * platform.settings.services.timeoutMs, longestWaitMs);
  const unanswered = t('The mail server has not answered yet. The test may still arrive.');
  const trouble = await Promise.race([sending, wait(waitMs, unanswered, { ref: false })]);
  if (trouble) throw new Problem(502, trouble);
}
