import type { NodemailerError, Transporter } from 'nodemailer';
import { readSettings } from '#server/features/site/site-settings.ts';
import { FinalFailure } from '#server/platform/jobs/job.ts';
import { isLoopback } from '#server/platform/loopback.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { Posting } from './letter.ts';
import { letterHtml, letterText } from './render-letter.ts';

/** The server took the recipient, and then refused what was written or who wrote it. */
export class RefusedMessage extends FinalFailure {}

/** With `connections`, that many are kept open between letters, until `close()`. */
export async function openSmtp(url: string, timeoutMs: number, connections?: number): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url: withTlsForPassword(url),
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    disableFileAccess: true,
    disableUrlAccess: true,
    // A pool would by itself repeat a letter whose connection broke.
    ...(connections && { pool: true, maxConnections: connections, maxRequeues: 0 }),
  });
}

/** Otherwise anybody on the way could hide the server's offer of STARTTLS, and read the password. */
function withTlsForPassword(address: string): string {
  const url = new URL(address);
  const isExposed = url.protocol === 'smtp:' && url.password !== '' && !isLoopback(url.hostname);
  if (!isExposed || url.searchParams.has('requireTLS')) return address;
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

/** `MAIL_FROM` is an address, alone or as `Name <address>`. */
export function senderOf({ services, publicUrl }: Settings): { name?: string; address: string } {
  const from = services.smtp?.from?.trim() ?? `no-reply@${new URL(publicUrl).hostname}`;
  const [, name, address = from] = /^"?(.*?)"?\s*<(.+)>$/.exec(from) ?? [];
  return name ? { name, address } : { address };
}

export async function sendBySmtp(
  { db, settings }: Platform,
  transport: Transporter,
  { id, queuedAt, letter }: Posting,
): Promise<void> {
  const site = { name: (await readSettings(db)).name, url: settings.publicUrl };
  const { name = site.name, address } = senderOf(settings);
  const extraHeaders = Object.entries(letter.headers ?? {})
    .filter(([key]) => /^[\w-]+$/.test(key))
    .map(([key, value]): [string, string] => [key, oneLine(value)]);
  if (!isOneAddress(letter.to)) throw new FinalFailure('The recipient is not one e-mail address');
  try {
    await transport.sendMail({
      messageId: `<${id}@${new URL(site.url).hostname}>`,
      date: new Date(queuedAt),
      from: { name: oneLine(name), address },
      to: { name: '', address: letter.to },
      subject: oneLine(letter.subject),
      headers: { 'Auto-Submitted': 'auto-generated', ...Object.fromEntries(extraHeaders) },
      ...(letter.laidOut ?? { text: letterText(letter, site), html: letterHtml(letter, site) }),
    });
  } catch (error) {
    const failure = error as NodemailerError;
    const Refusal = failure.command === 'DATA' ? RefusedMessage : FinalFailure;
    const Failure = isRefusedForGood(failure) ? Refusal : Error;
    throw new Failure(describeFailure(error));
  }
}

export function isOneAddress(text: string): boolean {
  return /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text);
}

/** A server's answer to a sign-in can repeat what it was sent, so only its code is told. */
export function describeFailure(error: unknown): string {
  const { code, responseCode } = error as NodemailerError;
  return code === 'EAUTH'
    ? `The mail server refused the user or password (${responseCode ?? 'no reply'})`
    : errorMessage(error);
}

/**
 * Only a refusal of this recipient or this message is final. One of our password or sender is the
 * operator's to mend, and the queue waits for that, though some servers voice it only at the recipient.
 */
function isRefusedForGood({ permanent, command, responseCode, response = '' }: NodemailerError): boolean {
  const isAboutUs =
    responseCode === 530 || /authenticat|relay(ing)? (access )?(denied|not)|sender address/i.test(response);
  return permanent === true && (command === 'RCPT TO' || command === 'DATA') && !isAboutUs;
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
