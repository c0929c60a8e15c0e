import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { calendarDay } from '#server/platform/clock.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { itemOrLeftOut } from '../bad-item.ts';
import type { Format, Item, ReadingOptions, Story } from '../items.ts';
import { headOf } from '../read-text.ts';
import type { SourceFile } from '../source.ts';
import { readDate } from '../spelled-date.ts';
import { textAsHtml } from '../text-as-html.ts';
import { ghostBody } from './ghost-body.ts';
import { type Post, postRow, storedApart } from './ghost-post.ts';
import { ghostRows } from './ghost-rows.ts';
import { type GhostSite, readGhostSite } from './ghost-site.ts';

const states = new Map<unknown, Story['state']>([
  ['published', 'live'],
  ['scheduled', 'scheduled'],
  ['draft', 'draft'],
]);

export const ghostContent: Format = {
  // verbatim: a format's name
  name: 'Ghost',
  async recognise(files) {
    const found: SourceFile[] = [];
    for (const file of files) if (isGhostExport(await headOf(file))) found.push(file);
    return found;
  },
  async *read(files, options) {
    for (const file of files) yield* postsIn(file, options);
  },
};

function isGhostExport(head: string): boolean {
  if (!/^\s*\{/.test(head)) return false;
  return /"db"\s*:\s*\[\s*\{|"exported_on"\s*:|"data"\s*:\s*\{\s*"(posts|benefits|custom_theme_settings)"\s*:/.test(
    head,
  );
}

async function* postsIn(file: SourceFile, options: ReadingOptions): AsyncIterable<Item> {
  const site = await readGhostSite(file);
  if (site.isPrivate) {
    const warning = t(
      'The site was behind a password, so every post is a draft. To keep them live, switch that off in Ghost and export again.',
    );
    yield { kind: 'remark', place: file.path, warnings: [warning] };
  }
  let count = 0;
  for await (const { table, value } of ghostRows(file)) {
    if (table !== 'posts') continue;
    const title = z.object({ title: z.string() }).safeParse(value).data?.title;
    const post = { path: file.path, number: ++count };
    const place = title
      ? t('{path}, post {number} ("{title}")', { ...post, title: title.slice(0, 80) })
      : t('{path}, post {number}', post);
    yield itemOrLeftOut(place, 'articles', () => storyOf(postRow.parse(value), place, site, options));
  }
  if (count === 0) yield { kind: 'remark', place: file.path, warnings: [t('It holds no posts.')] };
}

function storyOf(post: Post, place: string, site: GhostSite, { oldSite }: ReadingOptions): Story {
  const id = post.id ?? '';
  const meta = site.metaOf(id);
  const located = (text: string): string =>
    text.replaceAll('__GHOST_URL__', () => oldSite?.replace(/\/+$/, '') ?? '');
  const date = post.published_at ? readDate(post.published_at, { timeZone: 'UTC' }) : undefined;
  if (post.published_at && !date)
    throw new OperatorError(t('"{date}" is not a date', { date: post.published_at }));

  const isPremium = (post.visibility ?? 'public') !== 'public';
  const doubts = reasonsForDraft(post, !!meta?.email_only);
  const warnings = [...doubts];
  if (post.visibility === 'members')
    warnings.push(t('It was for all members, paying or not, and is now premium.'));
  const { cover, dropped, ...forSearch } = storedApart(post, meta);
  const home = located('__GHOST_URL__/');
  const isArticle = (address: string): boolean =>
    address.startsWith(home) && site.hasArticle(address.slice(home.length).replace(/\/?(?:[?#].*)?$/s, ''));
  const html = ghostBody(located(bodyOf(post)), { isPremium, isArticle }, dropped);
  const isPage = post.type === 'page' || post.page;
  const paths = post.slug ? [`/${post.slug}/`, ...(isPage ? [] : datedPath(post, date, site))] : [];
  return {
    kind: isPage ? 'page' : 'article',
    place,
    // Early versions count ids from 1 on every site.
    key: `ghost:${post.uuid ?? `${id}:${post.slug ?? post.title}`}`,
    title: post.title ?? '',
    standfirst: post.custom_excerpt ?? undefined,
    ...forSearch,
    html,
    dropped,
    state: (doubts.length === 0 && !site.isPrivate && states.get(post.status)) || 'draft',
    isPremium,
    date,
    slug: post.slug ?? undefined,
    oldAddresses: [...new Set(paths)].map((path) => located(`__GHOST_URL__${path}`)),
    base: oldSite,
    authors: site.authorsOf(id, post.author_id),
    tags: site.tagsOf(id),
    cover: cover && { ...cover, address: located(cover.address) },
    warnings,
  };
}

function datedPath(
  { id, slug }: Post,
  date: Date | undefined,
  { permalinks, timeZone }: GhostSite,
): string[] {
  const [year, month, day] = date ? calendarDay(date, timeZone).split('-') : [];
  const parts = new Map(Object.entries({ year, month, day, slug, id }));
  const path = permalinks?.replace(/:(\w+)/g, (whole, name: string) => parts.get(name) ?? whole);
  return path?.startsWith('/') && !path.includes(':') ? [path] : [];
}

function reasonsForDraft(post: Post, isEmailOnly: boolean): string[] {
  const reasons: string[] = [];
  if (isEmailOnly || post.email_only || post.status === 'sent')
    reasons.push(t('It was for email only, so it is a draft.'));
  else if (!states.has(post.status))
    reasons.push(t('Its status "{status}" is unknown, so it is a draft.', { status: post.status ?? '' }));
  if (!['public', 'members', 'paid', 'tiers'].includes(post.visibility ?? 'public')) {
    reasons.push(
      t('Its visibility "{visibility}" is unknown, so it is a draft.', { visibility: post.visibility ?? '' }),
    );
  }
  if (!post.html && (post.plaintext || post.markdown))
    reasons.push(t('It has no HTML, and its words came without pictures or formatting, so it is a draft.'));
  return reasons;
}

/** Ghost's own exports hold HTML for every post; files made for Ghost by other tools may not. */
function bodyOf({ html, plaintext, markdown, lexical, mobiledoc }: Post): string {
  if (html) return html;
  const words = plaintext || markdown;
  if (words) return textAsHtml(words);
  const source = lexical ?? mobiledoc ?? '';
  const hasContent = /"(text|html|markdown|src)":\s*"[^"]|\],\s*\d+,\s*"[^"]/;
  if (!hasContent.test(typeof source === 'string' ? source : JSON.stringify(source))) return '';
  // verbatim: product names
  const editor = lexical ? 'Lexical' : 'Mobiledoc';
  throw new OperatorError(
    t(
      'its text is only in {editor}; import the file into Ghost and export it from there, which adds the HTML',
      { editor },
    ),
  );
}
