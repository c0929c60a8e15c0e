import { currentLanguage, languageAttributes } from '#contract/language.ts';
import { accentOn, stocks } from '#contract/palette.ts';
import type { MailLook } from './mail-look.ts';
import { escape, ink, nameplateHtml, sans, serif, smallPrint, soft } from './render-letter.ts';

/** A piece of a letter, in both of its forms. */
export interface Part {
  html: string;
  text: string;
}

/** The paper that a letter comes from. `addressOf` gives a link its whole address. */
export interface Paper<Site extends MailLook = MailLook> {
  site: Site;
  url: string;
  addressOf: (link: string) => string;
}

interface Newsletter {
  subject: string;
  /** What a mailbox shows after the subject. */
  preview: string;
  dateline: string;
  parts: (Part | undefined)[];
  reason: string;
  leaving: string;
  onTheWeb?: { label: string; path: string };
}

export const columnWidth = 560;
export const layoutTable = 'role="presentation" width="100%" cellpadding="0" cellspacing="0"';
export const label = `${sans};font-size:12px;font-weight:bold;letter-spacing:.06em;text-transform:uppercase`;

/** No stored text can hold it. */
const gap = '\0';
/** Keeps the masthead out of a mailbox's preview. */
const padding = '&#847;&zwnj;&nbsp;'.repeat(40);

/**
 * Tables and inline styles, which is all that every mail program lays out alike. It is laid out once, and each
 * reader's own way to leave is then put in.
 */
export function layOutNewsletter(paper: Paper, letter: Newsletter): (leaveUrl: string) => Part {
  const { site, url, addressOf } = paper;
  const { subject, preview, dateline, reason, leaving, onTheWeb } = letter;
  const parts = letter.parts.filter((part) => part !== undefined);
  const ground = stocks[site.paperTone].paper;
  const quiet = `class="soft" style="color:${soft}"`;
  const webLink =
    onTheWeb && `<a href="${escape(addressOf(onTheWeb.path))}" ${quiet}>${escape(onTheWeb.label)}</a>`;
  const html = `<!doctype html>
<html ${languageAttributes()}>
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>${escape(subject)}</title>
<style>${styleSheet(site)}</style></head>
<body class="paper" style="margin:0;background:${ground};color:${ink}">
<div style="display:none">${escape(preview)}${preview && padding}</div>
<table ${layoutTable} ${languageAttributes()} class="paper" style="background:${ground}"><tr><td></td><td width="${columnWidth}" class="ink" style="padding:32px 20px;color:${ink};${serif};overflow-wrap:anywhere">
<h1 dir="auto" class="large" style="margin:0;font-size:36px;line-height:1.1;letter-spacing:-.02em;text-align:center"><a href="${escape(addressOf('/'))}" class="ink" style="color:${ink};text-decoration:none">${nameplateHtml({ ...site, url })}</a></h1>
<p class="soft" style="margin:10px 0 28px;padding-bottom:14px;border-bottom:3px double;${sans};font-size:13px;line-height:1.5;color:${soft};text-align:center">${escape(dateline)}</p>
${parts.map((part) => part.html).join('\n')}
<p class="soft" style="${smallPrint};margin-top:28px;padding-top:16px;border-top:3px double;text-align:center">${escape(reason)}<br><a href="${gap}" ${quiet}>${escape(leaving)}</a>${webLink ? `<br>${webLink}` : ''}</p>
</td><td></td></tr></table>
</body>
</html>
`;
  const blocks = [
    `${site.name}\n${dateline}`,
    ...parts.map((part) => part.text),
    onTheWeb && `${onTheWeb.label}:\n${addressOf(onTheWeb.path)}`,
    `-- \n${reason}\n${leaving}:\n${gap}\n`,
  ];
  const text = blocks.filter(Boolean).join('\n\n');
  return (leaveUrl) => ({
    html: html.replace(gap, () => escape(leaveUrl)),
    text: text.replace(gap, () => leaveUrl),
  });
}

/** A program that drops it shows the light letter, whole. */
// verbatim: CSS
function styleSheet(site: MailLook): string {
  const dark = {
    '.paper': 'background:#161513',
    '.wash': 'background:#24221e',
    '.ink': 'color:#efe9dc',
    '.soft': 'color:#b8b1a2',
    '.accent': `color:${accentOn('dark', site)}`,
    '.rule': 'border-color:#3a3731',
    '.button': 'background:#efe9dc!important;color:#161513',
  };
  const rules = Object.entries(dark).map(([selector, look]) => `${selector}{${look}!important}`);
  return `@media (max-width:480px){.large{font-size:28px!important}}@media (prefers-color-scheme:dark){${rules.join('')}}`;
}

/** Making a format takes far longer than using one. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function fullDate(day: string): string {
  const { tag } = currentLanguage();
  const format = dateFormats.get(tag) ?? new Intl.DateTimeFormat(tag, { dateStyle: 'full', timeZone: 'UTC' });
  dateFormats.set(tag, format);
  return format.format(new Date(day));
}

/** About what a letter weighs on the wire: both forms as quoted-printable, and its headers. */
export function bytesOf({ html, text }: Part): number {
  const whole = html + text;
  const escaped = Buffer.byteLength(whole.replace(/[ -<>-~]/g, ''));
  return Math.ceil((Buffer.byteLength(whole) + 2 * escaped) * 1.06) + 2000;
}
