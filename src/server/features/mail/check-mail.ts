import type { Finding } from '#server/platform/finding.ts';
import { errorCode } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import { describeFailure, isOneAddress, openSmtp, senderOf } from './smtp.ts';

const subject = 'Mail';
const passwordFix = 'Check the user and password in SMTP_URL, and percent-encode any @ : / ? # or % in them.';
const connectionFix =
  'Check the host and port in SMTP_URL: smtps:// for port 465, smtp:// for 587. Some hosts block these ports.';
const senderFix = 'Set MAIL_FROM to an address that your mail service may send from, like news@example.com.';

/** Connects and signs in, and sends nothing. */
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
    await (await openSmtp(smtp.url, timeoutMs)).verify();
  } catch (error) {
    const fix = errorCode(error) === 'EAUTH' ? passwordFix : connectionFix;
    return [{ subject, state: 'failed', says: describeFailure(error), fix }];
  }
  const says = `${new URL(smtp.url).host} answers. Mail is sent from ${address}.`;
  return [smtp.from ? { subject, state: 'ok', says } : { subject, state: 'warning', says, fix: senderFix }];
}
