import { posix } from 'node:path';
import { text } from 'node:stream/consumers';
import { decodeHTMLStrict } from 'entities';
import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { itemOrLeftOut, leftOut } from '../bad-item.ts';
import { unguarded, yesOrNo } from '../csv/cell-values.ts';
import { bareName, filesWith, type Layout } from '../csv/find-header.ts';
import { readTable, type Row } from '../csv/read-table.ts';
import { withEpisode } from '../episode.ts';
import type { Format, Item, Loss, ReadingOptions, Story } from '../items.ts';
import { readText } from '../read-text.ts';
import type { SourceFile } from '../source.ts';
import { substackBody } from './substack-body.ts';
import { type Publication, publicationOf } from './substack-links.ts';

const columns = {
  id: ['postid'],
  date: ['postdate'],
  isPublished: ['ispublished'],
  type: ['type'],
  audience: ['audience'],
  title: ['title'],
  subtitle: ['subtitle'],
  podcast: ['podcasturl'],
  /** Marks a table that holds the texts itself, and so is not Substack's. */
  body: ['html', 'body', 'content', 'postcontent', 'text'],
};
type Field = keyof typeof columns;

const layout: Layout<Field> = {
  columns,
  isHeader: (has) => has('id') && has('isPublished') && has('title') && !has('body'),
  dateField: 'date',
  counted: 'articles',
};

const largestPost = 16 * 1024 * 1024;

export const substackPosts: Format = {
  // verbatim: a format's name
  name: 'Substack',
  recognise: (files) => filesWith(layout, files),
  async *read(lists, options, all) {
    for (const list of lists) yield* postsIn(list, { ...options, timeZone: 'UTC' }, all);
  },
};

async function* postsIn(list: SourceFile, options: ReadingOptions, all: SourceFile[]): AsyncIterable<Item> {
  const bodies = new Map(
    all
      .filter(({ path }) => path.endsWith('.html'))
      .map((file) => [posix.basename(file.path, '.html'), file]),
  );
  if (bodies.size === 0) {
    throw new OperatorError(
      t("{path} only lists Substack's posts: import the whole export, as its zip or folder.", {
        path: list.path,
      }),
    );
  }
  const publication = publicationOf(all, [...bodies.keys()]);
  const base = options.oldSite ?? (publication.name && `https://${publication.name}.substack.com`);

  for await (const row of readTable(list, layout, options)) {
    if (row.kind === 'skipped') {
      yield row;
      continue;
    }
    const { place, cells, date } = row;
    const body = bodies.get(cells.id ?? '');
    if (!body)
      yield leftOut(place, 'articles', t('its text, posts/{id}.html, is missing', { id: cells.id ?? '' }));
    else if (body.size > largestPost)
      yield leftOut(place, 'articles', t('{path} is past the limit of 16 MB', { path: body.path }));
    else if (cells.date && !date)
      yield leftOut(place, 'articles', t('"{date}" is not a date', { date: cells.date }));
    else {
      const html = await text(readText(body));
      yield itemOrLeftOut(place, 'articles', () => storyOf(row, html, base, publication));
    }
  }
}

function storyOf(
  { place, cells, date }: Row<Field>,
  html: string,
  base: string | undefined,
  publication: Publication,
): Story {
  const [, number, slug] = /^([^.]*)\.?(.*)$/s.exec(cells.id ?? '') ?? [];
  const warnings: string[] = [];
  const isPublished = yesOrNo(cells.isPublished ?? '');
  if (isPublished === undefined)
    warnings.push(
      t('"{isPublished}" is neither true nor false, so it is a draft.', {
        isPublished: cells.isPublished ?? '',
      }),
    );

  const audience = bareName(cells.audience ?? '');
  const wasForSubscribers = ['onlyfree', 'onlysubscribers'].includes(audience);
  const isKnown = wasForSubscribers || ['everyone', 'onlypaid', 'founding'].includes(audience);
  if (wasForSubscribers) warnings.push(t('It was for free subscribers, and is now premium.'));
  if (!isKnown)
    warnings.push(
      t('Its audience "{audience}" is unknown, so it is a premium draft.', {
        audience: cells.audience ?? '',
      }),
    );

  if (html.trim() === '' && !cells.podcast)
    warnings.push(t('Its text, posts/{id}.html, is empty.', { id: cells.id ?? '' }));

  const title = decodeHTMLStrict(unguarded(cells.title));
  const dropped: Loss[] = [];
  const body = substackBody(html, { isPremium: audience !== 'everyone', publication }, dropped);
  return {
    kind: bareName(cells.type ?? '') === 'page' ? 'page' : 'article',
    place,
    key: `substack:${number}`,
    title,
    standfirst: decodeHTMLStrict(unguarded(cells.subtitle)) || undefined,
    html: withEpisode(body, cells.podcast, title),
    dropped,
    state: isPublished && isKnown ? 'live' : 'draft',
    isPremium: audience !== 'everyone',
    date,
    slug: slug || undefined,
    oldAddresses: slug ? [`/p/${slug}`] : [],
    base,
    authors: [],
    tags: [],
    warnings,
  };
}
