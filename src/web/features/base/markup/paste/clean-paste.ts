import { t } from '#contract/messages.ts';
import { isPictureAddress } from '#contract/picture-address.ts';
import { freePictures, inertBody, keepAllowedMarkup, rename, unwrap, wrap } from '../allowed-markup.ts';
import { fragmentOf } from '../notes/note-markup.ts';
import { liftNotes, withoutCarriedNotes } from '../notes/paste-notes.ts';
import { holdFile, missingFile } from '../waiting-files.ts';
import { markEmphasis } from './emphasis.ts';
import { buildWordLists } from './word-lists.ts';
import { buildWordOnlineLists } from './word-online.ts';

// verbatim: a selector
const unseen =
  'style, script, title, template, noscript, svg, .msoDel, .MsoCommentReference, .msocomtxt, span.EOP';
const titles = 'p.MsoTitle, p:has([data-ccp-parastyle=Title])';
const quotes = 'p.MsoQuote, p.MsoIntenseQuote, p:has([data-ccp-parastyle$=Quote])';
// verbatim: a selector
const blocks = 'p, div, h1, h2, h3, h4, h5, h6, ul, ol, li, table, blockquote, pre, hr, figure';

/** Keeps the structure and emphasis of text from Word, Google Docs or a web page, and none of its styling. */
export function cleanPaste(html: string, takeEmbeds: (body: HTMLElement) => void): string {
  // What was copied in the editor is clean already.
  if (html.includes('data-pm-slice')) return withoutCarriedNotes(html);
  const body = inertBody(html);
  takeEmbeds(body);
  for (const element of body.querySelectorAll(unseen)) element.remove();
  buildWordLists(body);
  buildWordOnlineLists(body);
  nameBlocks(body);
  dropSpacing(body);
  markEmphasis(body);
  for (const link of body.querySelectorAll('a')) skipGoogleRedirect(link);
  const notes = liftNotes(body);
  dropPageAttributes(body);
  const uploads = uploadsOf(body);
  keepAllowedMarkup(body);
  freePictures(body);
  for (const [picture, key] of uploads) picture.dataset.upload = key;
  for (const [mark, note] of notes) mark.dataset.carried = note;
  // ProseMirror takes it all for part of a table if its first long tag is a row's, even one in a comment.
  return `<span></span>${body.innerHTML}`;
}

function nameBlocks(body: HTMLElement): void {
  for (const title of body.querySelectorAll(titles)) rename(title, 'h1');
  for (const quote of body.querySelectorAll(quotes)) wrap(quote, 'blockquote');
  // Word Online's headings are paragraphs that only say what they are.
  for (const heading of body.querySelectorAll(':is(p, div)[role=heading]:not(li *)')) {
    rename(heading, `h${/^[1-6]$/.exec(heading.getAttribute('aria-level') ?? '')?.[0] ?? 2}`);
  }
  for (const line of body.querySelectorAll('div')) if (!line.querySelector(blocks)) rename(line, 'p');
  for (const code of body.querySelectorAll('pre > code[class*=language-]')) {
    code.parentElement?.setAttribute('data-language', /language-(\S*)/.exec(code.className)?.[1] ?? '');
  }
  for (const link of body.querySelectorAll('a.prose-anchor')) unwrap(link);
  if (!body.querySelector('h1')) return;
  // An article's headings start one level down, under its headline.
  for (const heading of body.querySelectorAll('h1, h2, h3')) {
    rename(heading, `h${Number(heading.localName[1]) + 1}`);
  }
}

/** Word processors make room with empty lines. */
function dropSpacing(body: HTMLElement): void {
  for (const lineBreak of body.querySelectorAll('br')) {
    const isBetweenBlocks = lineBreak.parentElement?.querySelector(`:scope > :is(p, div, h2, h3, h4)`);
    const isBesideWords = [lineBreak.previousSibling, lineBreak.nextSibling].some(
      (node) => node instanceof Text && node.data.trim() !== '',
    );
    if ((isBetweenBlocks && !isBesideWords) || lineBreak.matches('.Apple-interchange-newline'))
      lineBreak.remove();
  }
  for (const line of body.querySelectorAll('p, h2, h3, h4')) {
    if (line.textContent.trim() === '' && !line.querySelector('img')) line.remove();
  }
}

/** A page has ids for its own ends, and Google Docs calls every line left-to-right, whatever it says. */
function dropPageAttributes(body: HTMLElement): void {
  const linked = new Set([...body.querySelectorAll('a[href^="#"]')].map(fragmentOf));
  for (const element of body.querySelectorAll('[id]'))
    if (!linked.has(element.id)) element.removeAttribute('id');
  for (const element of body.querySelectorAll('[dir=ltr]')) element.removeAttribute('dir');
}

/** By attribute, since an `a` within a formula has no `href` property. */
function skipGoogleRedirect(link: Element): void {
  const address = link.getAttribute('href') ?? '';
  if (!address.startsWith('https://www.google.com/url?')) return;
  link.setAttribute('href', new URL(address).searchParams.get('q') ?? address);
}

function uploadsOf(body: HTMLElement): [HTMLImageElement, string][] {
  return [...body.querySelectorAll('img')]
    .filter((picture) => !isPictureAddress(picture.getAttribute('src') ?? ''))
    .map((picture) => {
      const file = embeddedFile(picture.src);
      return [picture, file ? holdFile(file) : missingFile];
    });
}

function embeddedFile(address: string): File | undefined {
  const [prefix, type] = /^data:(image\/[\w+]+);base64,/.exec(address) ?? [];
  if (!prefix) return undefined;
  try {
    const bytes = Uint8Array.from(atob(address.slice(prefix.length)), (byte) => byte.charCodeAt(0));
    return new File([bytes], t('The pasted picture'), { type });
  } catch {
    return undefined;
  }
}
