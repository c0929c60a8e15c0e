import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { tagSet } from '../foreign/source-element.ts';
import { BadItem } from '../run.ts';
import { blockRules, withValues } from './block-rules.ts';
import type { Post } from './post.ts';
import { type Block, readBlocks } from './read-blocks.ts';
import { metaOf } from './survey.ts';

/** Within a reusable block. */
interface Borrowing {
  refs: string[];
  overrides?: Block['settings']['content'];
}

/** WordPress fills these as it shows the page. What they hold is the pattern for that. */
const filledLater =
  /^(?:query|terms-query|comments|comments-query-loop|post-comments?|navigation|page-list)$/;
/** Nothing is lost with these, even when they are empty. */
const layout = tagSet(
  'more nextpage spacer separator paragraph heading list list-item group columns column html freeform shortcode footnotes buttons social-links social-link tabs-menu tab-list jetpack/paywall',
);
const deepestBorrowing = 10;

/** The HTML that the old site showed for a post's blocks, as far as the export holds it. */
export function expandBlocks(html: string, post: Post): string {
  let borrowedLength = 0;

  function htmlOf(content: Block['content'], within: Borrowing): string {
    return content.map((part) => (typeof part === 'string' ? part : expand(part, within))).join('');
  }

  function expand({ name, settings, content }: Block, within: Borrowing): string {
    if (settings.metadata?.blockVisibility === false)
      return drop(t('A block that was hidden is left out.'), name);
    if (name === 'block') return borrow(settings, within);
    if (name === 'query-no-results') return '';
    const named = post.dropped.length;
    const saved = withValues(htmlOf(content, within), boundValues(settings, within));
    if (filledLater.test(name)) {
      post.dropped.length = named;
      return saved + dropUnsaved(name);
    }
    const rule = blockRules.get(name.replace(/^core-(embed)\/.*|^(social-link)-.*/, '$1$2'));
    const shown = rule?.(saved, settings, post) ?? saved;
    const isLost = !layout.has(name) && post.dropped.length === named && isEmpty(shown);
    return isLost ? dropUnsaved([name, settings.feedURL || settings.url].join(' ').trim()) : shown;
  }

  function borrow({ ref = '', content: overrides }: Block['settings'], { refs }: Borrowing): string {
    const text = post.blog.reusable.get(ref);
    if (text === undefined) {
      const cause = t(
        'A reusable block is not in this file, or was not published. In WordPress, choose Tools → Export → All content, and import that file too.',
      );
      return drop(cause, ref);
    }
    if (refs.includes(ref)) return '';
    if (refs.length >= deepestBorrowing || (borrowedLength += text.length) > limits.jsonBytes)
      throw new BadItem(t('its reusable blocks hold each other too often'));
    post.borrowed.push(text);
    return htmlOf(readBlocks(text), { refs: [...refs, ref], overrides });
  }

  /** A block may take its words or its picture from a field of the post, or from where it is reused. */
  function boundValues(
    { metadata }: Block['settings'],
    { overrides }: Borrowing,
  ): Partial<Record<string, string>> {
    const fields = Object.entries(metadata?.bindings ?? {}).flatMap(([attribute, { source, args }]) => {
      const key = source === 'core/post-meta' ? args?.key : undefined;
      // WordPress shows no field whose name starts so.
      const [value] = key && !key.startsWith('_') ? metaOf(post.item, key) : [];
      return value ? [[attribute, value] as const] : [];
    });
    return { ...Object.fromEntries(fields), ...overrides?.[metadata?.name ?? ''] };
  }

  function dropUnsaved(detail: string): string {
    return drop(t('A block that WordPress or a plugin filled in as it showed the page is left out.'), detail);
  }

  function drop(cause: string, detail: string): string {
    post.dropped.push({ cause, detail });
    return '';
  }

  return htmlOf(readBlocks(html), { refs: [] });
}

function isEmpty(html: string): boolean {
  return (
    html
      .replace(
        /<\/?(?:div|span|figure|section|nav|ul|p)\b(?![^<>]*\b(?:id|data-(?:src|url|href))=)[^<>]*>/g,
        '',
      )
      .trim() === ''
  );
}
