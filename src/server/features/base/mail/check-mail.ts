import { withSnapshot } from '#server/platform/database/snapshot.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Finding } from '#server/platform/finding.ts';
import { createLog } from '#server/platform/log.ts';
import { errorCode } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import { greetingOf, isOneAddress, senderOf } from './message.ts';
import { describeFailure, siteIsRefused } from './refusals.ts';
import { openSmtp } from './smtp.ts';

const subject = 'Mail';
const passwordFix = 'Check the user and password in SMTP_URL, and percent-encode any @ : / ? # or % in them.';
const connectionFix =
  'Check the host and port in SMTP_URL: smtps:// for port 465, smtp:// for 587. Some hosts block these ports.';
const senderFix = 'Set MAIL_FROM to an address that your mail service may send from, like news@example.com.';
const refusalFix =
  'At your mail service, see that MAIL_FROM is verified, and that the account may send and has quota left. Letters wait for three days, and are tried again within the hour.';

/** Connects and signs in, and sends nothing. Whether the server takes our letters shows in those that wait. */
export async function checkMail(settings: Settings): Promise<Finding[]> {
  const { smtp, timeoutMs } = settings.services;
  if (!smtp) {
    const says = 'No mail is sent, so readers cannot reset a password. Set SMTP_URL to switch it on.';
    return [{ subject, state: 'off', says }];
  }
  const { address } = senderOf(settings);
  if (!isOneAddress(address)) {
    return [{ subject, state: 'failed', says: 'MAIL_FROM is not an e-mail address.', fix: senderFix }];
  }
  try {
    const options = { name: greetingOf(settings), silenceMs: timeoutMs };
    await (await openSmtp(smtp.url, timeoutMs, options)).verify();
  } catch (error) {
    const fix = errorCode(error) === 'EAUTH' ? passwordFix : connectionFix;
    return [{ subject, state: 'failed', says: describeFailure(error), fix }];
  }
  // A database that cannot be read has a finding of its own.
  const refusal = await withSnapshot(settings, createLog('silent'), standingRefusal).catch(() => undefined);
  if (refusal) return [{ subject, state: 'failed', says: refusal.replace(/\s+/g, ' '), fix: refusalFix }];
  const says = `${new URL(smtp.url).host} answers. Mail is sent from ${address}; only a real letter shows whether it may be.`;
  return [smtp.from ? { subject, state: 'ok', says } : { subject, state: 'warning', says, fix: senderFix }];
}

async function standingRefusal(db: Database): Promise<string | null | undefined> {
  const editions = db
    .selectFrom('editions')
    .select('lastError')
    .where('status', '=', 'sending')
    .where('lastError', 'like', `${siteIsRefused}%`);
  const jobs = db
    .selectFrom('jobs')
    .select('lastError')
    .where('runAt', 'is not', null)
    .where('lastError', 'like', `${siteIsRefused}%`);
  return (await jobs.unionAll(editions).limit(1).executeTakeFirst())?.lastError;
}
