import { createHash } from 'node:crypto';
import { t } from '#contract/messages.ts';
import { itemOrLeftOut, leftOut } from '../bad-item.ts';
import { withEpisode } from '../episode.ts';
import type { Author, Format, Item, Loss, ReadingOptions, Story } from '../items.ts';
import type { SourceFile } from '../source.ts';
import { bodyAsHtml } from './cell-body.ts';
import { mailboxIn, unguarded, yesOrNo } from './cell-values.ts';
import { bareName, filesWith, findHeader, type Layout } from './find-header.ts';
import { readTable, type Row } from './read-table.ts';

const columns = {
  title: ['title', 'headline', 'posttitle'],
  body: ['html', 'body', 'content', 'postcontent', 'text', 'article', 'description'],
  standfirst: ['standfirst', 'subtitle', 'excerpt', 'summary', 'description'],
  date: ['publishedat', 'publisheddate', 'publishdate', 'datepublished', 'postdate', 'date', 'createdat'],
  status: ['status', 'poststatus', 'state'],
  published: ['ispublished', 'published'],
  draft: ['isdraft', 'draft'],
  private: ['isprivate', 'private', 'hidden'],
  password: ['password', 'postpassword'],
  premium: ['premium', 'ispremium', 'paid', 'paywall', 'paywalled'],
  visibility: ['visibility', 'access', 'audience'],
  type: ['type', 'posttype'],
  author: ['author', 'authors', 'authorname', 'byline'],
  authorEmail: ['authoremail', 'email'],
  publisher: ['publisher'],
  tags: ['tags', 'tag'],
  categories: ['categories', 'category', 'section'],
  cover: ['cover', 'image', 'imageurl', 'featureimage', 'featuredimage'],
  coverAlt: ['coveralt', 'imagealt', 'alt'],
  coverCaption: ['covercaption', 'imagecaption', 'caption'],
  episode: ['audio', 'enclosure', 'podcasturl'],
  language: ['language', 'lang', 'locale'],
  slug: ['slug', 'postname'],
  url: ['url', 'oldurl', 'permalink', 'link'],
  id: ['id'],
};
type Field = keyof typeof columns;
type Cells = Row<Field>['cells'];

const layout: Layout<Field> = {
  columns,
  isHeader: (has) => has('title') && has('body'),
  dateField: 'date',
  counted: 'articles',
};

/** Here `published` holds the date, as in many a feed's table. */
const datedLayout: Layout<Field> = {
  ...layout,
  columns: { ...columns, date: [...columns.date, 'published'] },
};

const states: [RegExp, Story['state']][] = [
  [/^(live|published|publish|public|approved)$/, 'live'],
  [/^(scheduled|future)$/, 'scheduled'],
  [/^(pending|review|inreview|submitted)$/, 'pending'],
  [/^(draft|unpublished)$/, 'draft'],
];

export const articlesCsv: Format = {
  // verbatim: a format's name
  name: 'CSV of articles',
  recognise: (files) => filesWith(layout, files),
  async *read(files, options) {
    const keys = new Map<string, number>();
    for (const file of files) {
      yield* unreadColumns(file);
      for await (const row of readTable(file, datedLayout, options)) {
        yield row.kind === 'skipped'
          ? row
          : itemOrLeftOut(row.place, 'articles', () => itemOf(row, options, keys));
      }
    }
  },
};

async function* unreadColumns(file: SourceFile): AsyncIterable<Item> {
  const header = await findHeader(file, layout);
  const read = new Set(header?.positions.values());
  const unread = header?.names.filter((name, position) => name && !read.has(position)) ?? [];
  if (unread.length === 0) return;
  yield {
    kind: 'remark',
    place: file.path,
    warnings: [t('These columns are not read: {names}.', { names: unread.join(', ') })],
  };
}

function itemOf(row: Row<Field>, { oldSite }: ReadingOptions, keys: Map<string, number>): Item {
  const { place, date } = row;
  const cells = withOneMeaning(row);
  const { title = '', body = '', url, cover } = cells;
  if (!body && !date && !cells.status) return leftOut(place, 'articles', t('it has no text'));
  if (cells.date && !date)
    return leftOut(
      place,
      'articles',
      t('"{date}" is not a date; write it as 2024-12-31', { date: cells.date }),
    );

  const warnings: string[] = [];
  const state = stateOf(cells, warnings);
  const access = accessOf(cells, warnings);
  const dropped: Loss[] = [];
  return {
    kind: bareName(cells.type ?? '') === 'page' ? 'page' : 'article',
    place,
    key: keyOf(row, keys),
    title: unguarded(title),
    standfirst: unguarded(cells.standfirst) || undefined,
    html: withEpisode(
      bodyAsHtml(unguarded(body), access !== 'free', dropped),
      cells.episode,
      unguarded(title),
    ),
    dropped,
    state: access === 'unknown' ? 'draft' : state,
    isPremium: access !== 'free',
    date,
    language: cells.language || undefined,
    slug: cells.slug || undefined,
    oldAddresses: url ? [url] : [],
    base: url && /^https?:/i.test(url) && URL.canParse(url) ? new URL(url).origin : oldSite,
    authors: authorsOf(cells),
    publisher: cells.publisher || undefined,
    tags: listIn(`${cells.categories ?? ''},${cells.tags ?? ''}`, /[,;|\n]/),
    cover: cover ? { address: cover, alt: cells.coverAlt, caption: cells.coverCaption } : undefined,
    warnings,
  };
}

/** `description` is the text or the standfirst, and `published` a date or a yes or no, but never both. */
function withOneMeaning({ cells, date }: Row<Field>): Cells {
  const single = { ...cells };
  if (cells.standfirst === cells.body) delete single.standfirst;
  if (cells.published && cells.published === cells.date) {
    if (date) delete single.published;
    else if (yesOrNo(cells.published) !== undefined) delete single.date;
  }
  return single;
}

function stateOf(cells: Cells, warnings: string[]): Story['state'] {
  const { status, published, draft, password } = cells;
  if (password || (cells.private && yesOrNo(cells.private) !== false)) {
    warnings.push(
      password
        ? t('It was protected by a password, so it is a draft.')
        : t('It was private, so it is a draft.'),
    );
    return 'draft';
  }
  if (published !== undefined && !yesOrNo(published)) return 'draft';
  if (draft && yesOrNo(draft) !== false) return 'draft';
  if (status === undefined) return 'live';
  const state = states.find(([words]) => words.test(bareName(status)))?.[1];
  if (!state) warnings.push(t('Its status "{status}" is unknown, so it is a draft.', { status }));
  return state ?? 'draft';
}

function accessOf({ premium, visibility }: Cells, warnings: string[]): 'free' | 'premium' | 'unknown' {
  const answers = [premium, visibility].flatMap((cell, index) => {
    if (!cell) return [];
    const word = bareName(cell);
    if (/^(free|public|everyone)$/.test(word)) return [false];
    if (/^(premium|paid|onlypaid|members|subscribers)$/.test(word)) return [true];
    // A yes under `visibility` could mean either.
    const answer = index === 0 ? yesOrNo(cell) : undefined;
    if (answer === undefined)
      warnings.push(t('Its access "{cell}" is unknown, so it is a premium draft.', { cell }));
    return [answer];
  });
  if (answers.includes(undefined)) return 'unknown';
  return answers.includes(true) ? 'premium' : 'free';
}

/** An id alone is no key, since another paper's table counts from 1 too. */
function keyOf({ cells, date }: Row<Field>, keys: Map<string, number>): string {
  const { url, id, slug, title, body } = cells;
  const identity = url || slug ? [url || slug] : [title, id || (date ?? body)];
  const key = `csv:${createHash('sha256').update(JSON.stringify(identity)).digest('base64url')}`;
  const namesakes = keys.get(key) ?? 0;
  keys.set(key, namesakes + 1);
  return namesakes === 0 ? key : `${key}:${namesakes}`;
}

function authorsOf({ author = '', authorEmail = '' }: Cells): Author[] {
  const emails = listIn(authorEmail, /[,;|]/);
  const names = listIn(author, /[;|]/);
  return (names.length > 0 ? names : emails).map((written, index) => {
    const { name, email } = mailboxIn(written);
    if (/^\S+@\S+$/.test(email)) return { name, email };
    return { name: written, email: emails[index] && mailboxIn(emails[index]).email };
  });
}

function listIn(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((entry) => unguarded(entry.trim()))
    .filter(Boolean);
}
