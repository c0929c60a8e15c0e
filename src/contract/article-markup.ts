/** The tags that an article's body may hold, each with the attributes that it may carry. */
// verbatim: HTML
export const articleMarkup: Record<string, string[]> = {
  ...withoutAttributes('p h2 h3 h4 blockquote pre br ul li figure figcaption'),
  ...withoutAttributes('table caption thead tbody tr'),
  ...withoutAttributes('strong em u s sub sup code cite'),
  a: ['href'],
  hr: ['data-cut'],
  img: ['src', 'alt'],
  ol: ['start'],
  td: ['colspan', 'rowspan'],
  th: ['colspan', 'rowspan'],
};

/** The headline is the page's only h1. */
export const renamedTags: Record<string, string> = {
  h1: 'h2',
  h5: 'h4',
  h6: 'h4',
  b: 'strong',
  i: 'em',
  del: 's',
  strike: 's',
};

export const linkSchemes = ['https', 'http', 'mailto', 'tel'];

function withoutAttributes(tags: string): Record<string, string[]> {
  return Object.fromEntries(tags.split(' ').map((tag) => [tag, []]));
}
