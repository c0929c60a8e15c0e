import { sanitise } from '#server/features/base/markup/html.ts';
import { parseHtml } from '#server/features/operations/import/tidy-html.ts';

/** What an import stores of a story that a format has read, and the details of what it reports as dropped. */
export function converted({ html, dropped = [] }, surroundings) {
  const parsed = parseHtml(html, surroundings);
  return {
    html: sanitise(parsed.render({ picture: String, link: String })),
    dropped: [...dropped, ...parsed.dropped].map(({ detail }) => detail),
  };
}

export const linkTo = (address, label = address) => `<p><a href="${address}">${label}</a></p>`;

export const blockOf = (block, address, label, caption) =>
  `<figure data-block="${block}"><a href="${address}">${label}</a>${caption ? `<figcaption>${caption}</figcaption>` : ''}</figure>`;
