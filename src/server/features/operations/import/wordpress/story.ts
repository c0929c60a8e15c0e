import { t } from '#contract/messages.ts';
import type { ReadingOptions, Story } from '../items.ts';
import { decoded } from '../old-addresses.ts';
import { readDate } from '../spelled-date.ts';
import { wordsOf } from '../tidy-html.ts';
import { bodyOf } from './body.ts';
import { commentsOf } from './comments.ts';
import { notesOf } from './footnotes.ts';
import { coverOf } from './media.ts';
import type { Post } from './post.ts';
import { authorsOf } from './authors.ts';
import { childrenNamed, childText, type XmlElement } from './read-channel.ts';
import { type Blog, contentOf, metaOf } from './survey.ts';

const states: Record<string, Story['state']> = {
  publish: 'live',
  future: 'scheduled',
  pending: 'pending',
  draft: 'draft',
};

/** WordPress has no paywall of its own. These are the marks that its common plugins leave in a post. */
const paywallInText =
  /<!-- wp:(?:jetpack\/paywall|premium-content\/|pmpro\/)|\[(?:restrict|membership|mepr-(?:active|show|rule)|wcm_restrict|s2If|swpm_protected)[\s\]]/;
const paywallMeta = {
  _jetpack_newsletter_access: /subscribers/,
  _is_paid: /^(?:1|on|true)$/,
  rcp_subscription_level: /./,
  _issuem_leaky_paywall_visibility: /only/,
};

export function storyOf(item: XmlElement, place: string, blog: Blog, options: ReadingOptions): Story {
  const field = (name: string): string => childText(item, name);
  const warnings: string[] = [];
  const id = field('wp:post_id');
  const base = blog.address || options.oldSite;
  const content = contentOf(item);
  const post: Post = { id, item, blog, dropped: [], borrowed: [], notes: notesOf(item) };
  const html = bodyOf(content, post);
  const isPremium =
    [content, ...post.borrowed].some((text) => paywallInText.test(text)) ||
    Object.entries(paywallMeta).some(([key, mark]) => metaOf(item, key).some((value) => mark.test(value)));
  if (isPremium) warnings.push(t('A plugin kept it, or part of it, for members, so it is premium.'));
  const polylangTerm = (domain: string): string | undefined =>
    childrenNamed(item, 'category').find(({ attributes }) => attributes.domain === domain)?.attributes
      .nicename;
  if (polylangTerm('post_translations')) warnings.push(t('It is not linked to its translations here.'));

  return {
    kind: field('wp:post_type') === 'page' ? 'page' : 'article',
    // verbatim: a key
    key: `wordpress ${blog.address.replace(/^https?:\/\/(?:www\.)?/, '') || blog.name} ${id} ${field('guid').replace(/^https?:/, '') || (id ? '' : field('link') || field('title'))}`,
    place,
    warnings,
    title: wordsOf(field('title')),
    standfirst: wordsOf(field('excerpt:encoded')),
    searchTitle: yoastWords(item, '_yoast_wpseo_title'),
    searchDescription: yoastWords(item, '_yoast_wpseo_metadesc'),
    html,
    state: stateOf(item, warnings),
    isPremium,
    date: dateOf(item, options.timeZone),
    language: polylangTerm('language'),
    slug: decoded(field('wp:post_name')),
    oldAddresses: addressesOf(item),
    base,
    ...authorsOf(item, blog),
    publisher: blog.name,
    tags: tagsOf(item),
    cover: coverOf(post),
    comments: commentsOf(item, options.timeZone),
    dropped: post.dropped,
  };
}

/** The site's name is added here anyway. Any other variable would have to be filled, perhaps from a locked text. */
function yoastWords(item: XmlElement, key: string): string | undefined {
  const words = wordsOf(metaOf(item, key)[0]?.replace(/%%(?:sep|sitename|page)%%/g, '') ?? '').replace(
    / [-–—|]$/,
    '',
  );
  return words && !words.includes('%%') ? words : undefined;
}

function stateOf(item: XmlElement, warnings: string[]): Story['state'] {
  const status = childText(item, 'wp:status');
  const state = Object.hasOwn(states, status) ? states[status] : undefined;
  const hasPassword = childText(item, 'wp:post_password') !== '';
  if (hasPassword) warnings.push(t('It was protected by a password, so it is a draft.'));
  else if (!state) warnings.push(t('Its status was “{status}”, so it is a draft.', { status }));
  return (!hasPassword && state) || 'draft';
}

/** A draft has only the blog's local time, with zeros for the one in UTC. */
function dateOf(item: XmlElement, timeZone: string): Date | undefined {
  const read = (name: string, zone: string): Date | undefined =>
    readDate(childText(item, name), { timeZone: zone });
  return read('wp:post_date_gmt', 'UTC') ?? read('wp:post_date', timeZone) ?? read('pubDate', 'UTC');
}

function addressesOf(item: XmlElement): string[] {
  const [link, id, slug] = ['link', 'wp:post_id', 'wp:post_name'].map((name) => childText(item, name));
  const earlier = metaOf(item, '_wp_old_slug').map((old) =>
    slug && old ? link?.replace(`/${slug}`, () => `/${old}`) : undefined,
  );
  const byId = id
    ? [`?p=${id}`, ...(childText(item, 'wp:post_type') === 'page' ? [`?page_id=${id}`] : [])]
    : [];
  return [link, ...earlier, ...byId].flatMap((address) => address || []);
}

/** Categories first, since they are the paper's sections. */
function tagsOf(item: XmlElement): string[] {
  const terms = childrenNamed(item, 'category');
  return ['category', 'post_tag', 'tag']
    .flatMap((domain) => terms.filter(({ attributes }) => (attributes.domain ?? 'category') === domain))
    .map(({ text }) => wordsOf(text))
    .filter((label) => !/^uncategori[sz]ed$/i.test(label));
}
