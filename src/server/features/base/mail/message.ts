import type { SendMailOptions } from 'nodemailer';
import { t } from '#contract/messages.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { FinalFailure } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { Posting } from './letter.ts';
import { letterHtml, letterText } from './render-letter.ts';

/** `MAIL_FROM` is an address, alone or as `Name <address>`. */
export function senderOf({ services, publicUrl }: Settings): { name?: string; address: string } {
  const from = services.smtp?.from?.trim() ?? `no-reply@${new URL(publicUrl).hostname}`;
  const [, name, address = from] = /^"?(.*?)"?\s*<(.+)>$/.exec(from) ?? [];
  return name ? { name, address } : { address };
}

/** A container has no name of its own, and servers distrust a greeting from `[127.0.0.1]`. */
export function greetingOf(settings: Settings): string | undefined {
  const names = [new URL(settings.publicUrl).hostname, senderOf(settings).address.split('@')[1] ?? ''];
  return names.find((name) => /^[a-z\d.-]+\.[a-z][a-z\d-]*$/i.test(name));
}

export async function messageOf(
  { db, settings }: Platform,
  { id, queuedAt, letter }: Posting,
): Promise<SendMailOptions> {
  const site = { ...(await readSettings(db)), url: settings.publicUrl };
  const { name = site.name, address } = senderOf(settings);
  const extraHeaders = Object.entries(letter.headers ?? {})
    .filter(([key]) => /^[\w-]+$/.test(key))
    .map(([key, value]): [string, string] => [key, oneLine(value)]);
  if (!isOneAddress(letter.to)) throw new FinalFailure(t('The recipient is not one e-mail address'));
  return {
    messageId: `<${id}@${new URL(site.url).hostname}>`,
    date: new Date(queuedAt),
    from: { name: oneLine(letter.from?.name ?? name), address: letter.from?.address ?? address },
    replyTo: letter.replyTo && { name: '', address: letter.replyTo },
    to: { name: '', address: letter.to },
    subject: oneLine(letter.subject),
    headers: { 'Auto-Submitted': 'auto-generated', ...Object.fromEntries(extraHeaders) },
    ...(letter.laidOut ?? { text: letterText(letter, site), html: letterHtml(letter, site) }),
  };
}

export function isOneAddress(text: string): boolean {
  return /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text);
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
