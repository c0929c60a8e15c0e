import { decodeHTMLStrict, escapeUTF8 as escape } from 'entities';
import { t } from '#contract/messages.ts';
import { fileKindOf } from '../find-file.ts';
import { parseOldAddress } from '../old-addresses.ts';
import type { Post } from './post.ts';
import type { Blog } from './survey.ts';

const link = /(<a\s(?:[^<>]*?\s)?href=)(["'])([^"'<>]+)\2(?=[^<>]*>(\s*<img)?)/g;
const upload = /\/wp-content\/uploads\/|\.files\.wordpress\.com\//;

/** An upload's own page goes with the old site, so a link to it leads to the file. Not every file can be copied. */
export function withUploadLinks(html: string, { blog, dropped }: Post): string {
  const cause = t('A file that is no PDF, audio or video is a link to its old address.');
  return html.replace(link, (whole, start: string, _quote, written: string, picture: string | undefined) => {
    const href = decodeHTMLStrict(written);
    const file = fileShownAt(href, blog);
    const address = file || href;
    if (!picture && upload.test(address) && !fileKindOf(address)) dropped.push({ cause, detail: address });
    return file ? `${start}"${escape(file)}"` : whole;
  });
}

function fileShownAt(href: string, { address, attachments, attachmentPages }: Blog): string | undefined {
  const page = parseOldAddress(href, address);
  if (!page || page.host !== parseOldAddress('/any', address)?.host) return undefined;
  const id = /^\/\?attachment_id=(\d+)$/.exec(page.path)?.[1] ?? attachmentPages.get(page.path);
  return attachments.get(id ?? '')?.address;
}
