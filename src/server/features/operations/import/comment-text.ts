import { Parser } from 'htmlparser2';
import { storableText } from '#contract/fields.ts';
import { tagSet } from './foreign/source-element.ts';

const unseen = tagSet('script style template');
const paragraphs = tagSet('p div blockquote pre address table dl figure hr h1 h2 h3 h4 h5 h6');
const lines = tagSet('li tr dt dd');
const lists = tagSet('ul ol');
const embedded = tagSet('img iframe video audio source embed');

/** As plain text, in which a link or a picture leaves its address. Line breaks count, as WordPress shows them. */
export function commentText(html: string, base: string | undefined): string {
  let text = '';
  let hidden = 0;
  let breaks = 0;
  let opening = '';
  let link: { address: string | undefined; words: string } | undefined;
  const numbers: (number | undefined)[] = [];

  /** Breaks and bullets wait for the words that follow, so that empty elements leave nothing. */
  function write(words: string): void {
    const isAtStart = breaks > 0 || opening !== '';
    if (isAtStart && words.trim() === '') return;
    text += isAtStart ? '\n'.repeat(breaks) + opening + words.trimStart() : words;
    if (link) link.words += words;
    [breaks, opening] = [0, ''];
  }

  function part(tag: string): void {
    if (paragraphs.has(tag) || (lists.has(tag) && numbers.length === 0)) breaks = 2;
    else if (lines.has(tag)) breaks ||= 1;
  }

  function bullet(): string {
    const number = numbers.at(-1);
    if (number === undefined) return '• ';
    numbers[numbers.length - 1] = number + 1;
    return `${number}. `;
  }

  function closeLink(): void {
    const { address, words = '' } = link ?? {};
    link = undefined;
    if (address && !words.split(/\s+/).some((word) => bare(word) === bare(address)))
      text += words.trim() ? ` (${address})` : ` ${address} `;
  }

  new Parser({
    onopentag(tag, { href, src, alt = '', start }) {
      part(tag);
      if (unseen.has(tag)) hidden++;
      else if (lists.has(tag)) numbers.push(tag === 'ol' ? Number(start) || 1 : undefined);
      else if (tag === 'li') opening = bullet();
      else if (tag === 'br') breaks = Math.min(breaks + 1, 2);
      else if (tag === 'blockquote' || tag === 'q') opening += '“';
      else if (tag === 'sup') write('^');
      else if (tag === 'td' || tag === 'th') write(' ');
      else if (tag === 'a') link = { address: webAddress(href, base), words: '' };
      else if (embedded.has(tag)) write(` ${[alt, webAddress(src, base)].filter(Boolean).join(' ')} `);
    },
    ontext(words) {
      if (hidden === 0) write(words);
    },
    onclosetag(tag) {
      if (unseen.has(tag)) hidden--;
      else if (lists.has(tag)) numbers.pop();
      else if (tag === 'a') closeLink();
      else if (tag === 'li') opening = '';
      else if (tag === 'blockquote' || tag === 'q') {
        if (opening) opening = '';
        else text = `${text.trimEnd()}”`;
      }
      part(tag);
    },
  }).end(html);

  return storableText(text)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n');
}

function webAddress(given: string | undefined, base: string | undefined): string | undefined {
  if (!given || given.startsWith('#') || !URL.canParse(given, base)) return undefined;
  const { protocol, href } = new URL(given, base);
  return /^https?:$/.test(protocol) ? href : undefined;
}

function bare(address: string): string {
  return address.replace(/\/$/, '');
}
