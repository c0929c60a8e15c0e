import type { NodemailerError } from 'nodemailer';
import { t } from '#contract/messages.ts';
import { FinalFailure } from '#server/platform/jobs/job.ts';
import { errorMessage } from '#server/platform/operator-error.ts';

/** Starts each failure that the operator must mend, which is how the doctor finds them. */
// verbatim: it is stored, and searched for
export const siteIsRefused = 'The mail server refuses mail from this site';

// Servers that give no enhanced status code (RFC 3463) are known by their words.
const ourSender = /\b5\.1\.[78]\b|\bsender (?:address|verif|rejected)|\bfrom address/i;
const badAddress =
  /\b5\.(?:1\.(?:[1236]|10)|2\.1|6\.7)\b|non-ascii|smtputf8|no such (?:user|mailbox|recipient)|(?:user|recipient) unknown|unknown (?:user|recipient)|illegal (?:address|characters)|local address/i;
const ourStanding =
  /^530|\b5\.(?:7\.\d+|4\.5|3\.\d)\b|authenticat|authori[sz]|relay|sender|sending|verified|policy|spam|block|blacklist|suspend|helo|client host|quota|limit|too many/i;
const fullMailbox = /^552\D|\b[45]\.2\.2\b|\bfull\b|storage/i;

/**
 * Only the refusal of an address is final. One of our sender, quota or standing would meet every letter alike,
 * so the queue waits for the operator.
 */
export function failureOf(error: unknown, recipient: string): Error {
  const { permanent, command, response = '' } = error as NodemailerError;
  const isAboutLetter = command === 'MAIL FROM' || command === 'RCPT TO' || command === 'DATA';
  const words = response.replace(/\S*@\S*/g, '');
  const passing = new Error(describeFailure(error), { cause: error });
  const ours = new Error(`${siteIsRefused}: ${response}`, { cause: error });

  if (!isAboutLetter || (command === 'RCPT TO' && fullMailbox.test(words))) return passing;
  if (!permanent) return command !== 'RCPT TO' && /quota/i.test(words) ? ours : passing;
  if (command === 'MAIL FROM' || ourSender.test(words)) return ours;
  const isAboutAddress = badAddress.test(words) || (command === 'RCPT TO' && !ourStanding.test(words));
  if (!isAboutAddress) return ours;
  if (!/\P{ASCII}.*@/u.test(recipient)) return new FinalFailure(passing.message);
  return new FinalFailure(
    t('{reply} (such an address needs a server with SMTPUTF8)', { reply: passing.message }),
  );
}

/** Whether a final refusal says what is wrong with the address, which a bare 550 does not. */
export function blamesAddress(refusal: string): boolean {
  return badAddress.test(refusal.replace(/\S*@\S*/g, ''));
}

export function isRefusalOfSite(failure: unknown): boolean {
  return errorMessage(failure).startsWith(siteIsRefused);
}

/** A server's answer to a sign-in can repeat what it was sent, so only its code is told. */
export function describeFailure(error: unknown): string {
  const { code, responseCode } = error as NodemailerError;
  return code === 'EAUTH'
    ? t('The mail server refused the user or password ({reply})', { reply: responseCode ?? t('no reply') })
    : errorMessage(error);
}
