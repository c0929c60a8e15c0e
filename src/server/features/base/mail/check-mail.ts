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
const senderFix = 'Set MAIL_FROM to an address that your mail service may send from, like news@example.com.';
const refusalFix =
  'At your mail service, see that MAIL_FROM is verified, and that the account may send and has quota left. Letters wait for three days, and are tried again within the hour.';

/** Connects and signs in, and sends nothing. Whether the server takes our letters shows in those that wait. */
export async function checkMail(settings: Settings): Promise<Finding[]> {
  const { smtp } = settings.services;
  if (!smtp) {
    const says = 'No mail is sent, so readers cannot reset a password. Set SMTP_URL to switch it on.';
    return [{ subject, state: 'off', says }];
  }
  const { address } = senderOf(settings);
  if (!isOneAddress(address)) {
    return [{ subject, state: 'failed', says: 'MAIL_FROM is not an e-mail address.', fix: senderFix }];
  }
  const fault = await tryServer(settings, smtp.url, 'SMTP_URL');
  if (fault) return [{ subject, state: 'failed', ...fault }];
  // A database that cannot be read has a finding of its own.
  const refusal = await withSnapshot(settings, createLog('silent'), standingRefusal).catch(() => undefined);
  if (refusal) return [{ subject, state: 'failed', says: refusal.replace(/\s+/g, ' '), fix: refusalFix }];
  const says = `${new URL(smtp.url).host} answers. Mail is sent from ${address}; only a real letter shows whether it may be.`;
  return [smtp.from ? { subject, state: 'ok', says } : { subject, state: 'warning', says, fix: senderFix }];
}

export async function checkBulkMail(settings: Settings): Promise<Finding[]> {
  const url = settings.services.smtp?.bulkUrl;
  if (!url) return [];
  const fault = await tryServer(settings, url, 'BULK_SMTP_URL');
  if (fault) return [{ subject: 'Newsletters', state: 'failed', ...fault }];
  return [{ subject: 'Newsletters', state: 'ok', says: `${new URL(url).host} answers.` }];
}

async function tryServer(
  settings: Settings,
  url: string,
  setting: string,
): Promise<{ says: string; fix: string } | undefined> {
  const { timeoutMs } = settings.services;
  try {
    await (await openSmtp(url, timeoutMs, { name: greetingOf(settings), silenceMs: timeoutMs })).verify();
    return undefined;
  } catch (error) {
    const fix =
      errorCode(error) === 'EAUTH'
        ? `Check the user and password in ${setting}, and percent-encode any @ : / ? # or % in them.`
        : `Check the host and port in ${setting}: smtps:// for port 465, smtp:// for 587. Some hosts block these ports.`;
    return { says: describeFailure(error), fix };
  }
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
