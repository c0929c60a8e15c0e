import { escapeUTF8 } from 'entities';
import { storableText } from '#contract/fields.ts';
import { countCharacters, cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { plainTextOf, sanitise } from '#server/features/base/markup/html.ts';
import type { Copy } from '#server/features/newsroom/articles/revision.ts';
import { pictureFigure, wrapped } from './card-markup.ts';
import type { MediaImporter } from './copy-media.ts';
import type { Loss, Story } from './items.ts';
import { digestOf } from './journal.ts';
import { type OldAddress, parseOldAddress, spellingsOf } from './old-addresses.ts';
import { BadItem } from './run.ts';
import { type ParsedHtml, parseHtml } from './tidy-html.ts';

/** A story that is clean, within the limits and ready to store. */
export interface Prepared {
  story: Story;
  words: Pick<
    Copy,
    | 'title'
    | 'standfirst'
    | 'searchTitle'
    | 'searchDescription'
    | 'image'
    | 'imageAlt'
    | 'imageCaption'
    | 'text'
    | 'html'
  >;
  state: Story['state'];
  date: Date;
  addresses: OldAddress[];
  /** Its links into the old site. */
  links: OldAddress[];
  warnings: string[];
}

export interface Media {
  pictures: MediaImporter;
  files: MediaImporter;
  embedHosts: string[];
}

export interface Examined {
  /** Changes with the story, and when a picture, file or host that was missing is at hand. */
  digest: string;
  dropped: Loss[];
  /** The costly part, for a story that is to be written. */
  prepare: (place: string, now: Date, state?: Story['state']) => Promise<Prepared>;
}

/** The addresses that hold from now on, by those that were written. */
interface Brought {
  pictures: Map<string, string | undefined>;
  files: Map<string, string | undefined>;
}

/** A change in these is no change of the story. */
const besideTheStory = { place: undefined, warnings: undefined, dropped: undefined, comments: undefined };

export async function examineStory(story: Story, media: Media): Promise<Examined> {
  if (Buffer.byteLength(story.html) > limits.jsonBytes) throw tooLong();
  const parsed = parseHtml(story.kind === 'page' ? headOf(story) + story.html : story.html, {
    embedHosts: media.embedHosts,
    isOwnAddress: (address) => isOwnAddress(address, story),
  });
  const written = {
    pictures: [...new Set([...parsed.pictures, story.cover?.address ?? ''])].filter(Boolean),
    files: [...new Set(parsed.files)],
  };
  const kinds = ['pictures', 'files'] as const;
  const atHand: string[][] = [];
  for (const kind of kinds)
    atHand.push(await media[kind].atHand(written[kind].map((address) => absolute(address, story))));
  const html = parsed.render({ picture: String, link: String });

  return {
    digest: digestOf({ ...story, html, ...besideTheStory }, atHand),
    dropped: [...(story.dropped ?? []), ...parsed.dropped],
    async prepare(place, now, state = story.state) {
      const brought: Brought = { pictures: new Map(), files: new Map() };
      for (const kind of kinds) {
        for (const address of written[kind])
          brought[kind].set(address, await media[kind].bring(absolute(address, story), place));
      }
      return prepare({ ...story, state }, parsed, brought, now);
    },
  };
}

function prepare(story: Story, parsed: ParsedHtml, { pictures, files }: Brought, now: Date): Prepared {
  const warnings = [...(story.warnings ?? [])];
  const hrefs = new Set<string>();
  const html = sanitise(
    parsed.render({
      picture: (address) => pictures.get(address),
      link(address) {
        const href = files.get(address) ?? absolute(address, story);
        hrefs.add(href);
        return href;
      },
    }),
  );
  const text = plainTextOf(html);
  if (countCharacters(text) > limits.text) throw tooLong();

  function fitted(warning: Message, given: string | undefined, most: number): string {
    const whole = storableText(given ?? '').replace(/\s+/g, ' ');
    if (countCharacters(whole) <= most) return whole;
    warnings.push(t(warning, { most }));
    return `${cutToLength(whole, most - 1).trimEnd()}…`;
  }

  const title = fitted(
    msg('Its title was cut to {most} characters.'),
    story.title,
    story.kind === 'page' ? limits.name : limits.title,
  );
  if (title === '') warnings.push(t('It has no title, so it is called “Untitled”.'));
  if (story.kind === 'page' && html === '')
    warnings.push(t('It has no text, so the page shows only its title.'));
  const words = {
    title: title || t('Untitled'),
    standfirst: fitted(
      msg('Its standfirst was cut to {most} characters.'),
      story.standfirst,
      limits.standfirst,
    ),
    searchTitle: fitted(
      msg('Its headline for search was cut to {most} characters.'),
      story.searchTitle,
      limits.title,
    ),
    searchDescription: fitted(
      msg('Its description for search was cut to {most} characters.'),
      story.searchDescription,
      limits.caption,
    ),
    image: pictures.get(story.cover?.address ?? '') ?? null,
    imageAlt: fitted(
      msg("Its cover's description was cut to {most} characters."),
      story.cover?.alt,
      limits.caption,
    ),
    imageCaption: fitted(
      msg("Its cover's caption was cut to {most} characters."),
      story.cover?.caption,
      limits.caption,
    ),
    text,
    html,
  };
  const addresses = story.oldAddresses.flatMap((address) => parseOldAddress(address, story.base) ?? []);
  const hosts = new Set([...addresses, parseOldAddress('/any', story.base)].map((address) => address?.host));
  const links = [...hrefs]
    .flatMap((href) => parseOldAddress(href) ?? [])
    .filter(({ host }) => hosts.has(host))
    .flatMap((link) => spellingsOf(link).map((path) => ({ ...link, path })));
  return { story, words, addresses, links, warnings, ...timingOf(story, now, warnings) };
}

/** Where the file leaves a doubt, the story is the less public for it. */
function timingOf(story: Story, now: Date, warnings: string[]): Pick<Prepared, 'state' | 'date'> {
  const year = story.date?.getUTCFullYear() ?? NaN;
  const date = year >= 1000 && year <= 9999 ? story.date : undefined;
  const asDraft = (warning: string): Pick<Prepared, 'state' | 'date'> => {
    warnings.push(warning);
    return { state: 'draft', date: date ?? now };
  };

  if (story.state === 'draft' || story.state === 'pending') return { state: story.state, date: date ?? now };
  if (story.kind === 'page' && story.isPremium)
    return asDraft(t('A page cannot be kept for pass holders, so it is a draft.'));
  if (date && date > now) {
    return story.kind === 'page'
      ? asDraft(t('A page cannot be scheduled, so it is a draft.'))
      : { state: 'scheduled', date };
  }
  if (story.state === 'scheduled')
    return asDraft(t('It was scheduled for no time that is still to come, so it is a draft.'));
  if (!date && story.kind === 'article') warnings.push(t('It has no date, so it has that of the import.'));
  return { state: 'live', date: date ?? now };
}

/** A page has no place for a standfirst or a cover but its text. */
function headOf({ standfirst = '', cover }: Story): string {
  const picture = cover ? pictureFigure(cover.address, cover.alt, escapeUTF8(cover.caption ?? '')) : '';
  return wrapped('p', escapeUTF8(standfirst)) + picture;
}

function isOwnAddress(address: string, story: Story): boolean {
  const link = parseOldAddress(absolute(address, story));
  return story.oldAddresses.some((old) => {
    const own = parseOldAddress(old, story.base);
    return link !== undefined && own?.host === link.host && spellingsOf(link).includes(own.path);
  });
}

function absolute(address: string, { base, oldAddresses }: Story): string {
  const whole = address.replace(/^\/\//, 'https://');
  const own = oldAddresses.find((old) => URL.canParse(old));
  const against = whole.startsWith('/') ? (base ?? own) : (own ?? base);
  return URL.canParse(whole, against) ? new URL(whole, against).href : whole;
}

function tooLong(): BadItem {
  return new BadItem(
    t('it is longer than the limit of {most, number} characters, or 2 MB with its markup', {
      most: limits.text,
    }),
  );
}
