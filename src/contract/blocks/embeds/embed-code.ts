import type { MarkupElement } from '../markup-node.ts';

/** The address that an element of a service's embed code stands for. It may be of any host: ask `embedOf`. */
export function addressInCode({ tag, attributes }: Omit<MarkupElement, 'children'>): string | undefined {
  const { src, 'data-src': dataSrc, 'data-bluesky-uri': post, class: classes = '' } = attributes;
  if (post) return post.replace('at://', 'https://embed.bsky.app/embed/');
  if (classes.includes('flourish-embed') && dataSrc) return `https://flo.uri.sh/${dataSrc}`;
  if (classes.includes('mastodon-embed') && tag !== 'iframe') return attributes['data-embed-url'];
  if (!['iframe', 'embed', 'script'].includes(tag)) return undefined;
  // A frame that a script loads late keeps its address in `data-src`.
  const address = [src, dataSrc].find((each) => /^(?:https?:)?\/\//i.test(each?.trim() ?? ''));
  return address?.trim().replace(/^\/\//, 'https://');
}
