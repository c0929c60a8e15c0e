const cdata = (text) => `<![CDATA[${String(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;

export const wxrClosing = '</channel>\n</rss>\n';

/** `authors` maps each login to an e-mail address. */
export function wxrOpening({ site = 'https://old.example.com', authors = {} } = {}) {
  const people = Object.entries(authors).map(
    ([login, email]) =>
      `<wp:author><wp:author_login>${login}</wp:author_login><wp:author_email>${email}</wp:author_email><wp:author_display_name>Sample ${login}</wp:author_display_name></wp:author>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/">
<channel><title>The Sample Courier</title><link>${site}</link><wp:wxr_version>1.2</wp:wxr_version>${people.join('')}
`;
}

/** Fields that are not named here are written as `wp:` elements. */
export function wxrItem(post, site = 'https://old.example.com') {
  const {
    id,
    title = `Sample ${id}`,
    content = 'Sample text.',
    excerpt = '',
    creator = 'desk',
    ...rest
  } = post;
  const {
    tags = [],
    coAuthors = {},
    terms = {},
    meta = {},
    comments = [],
    link = `${site}/2020/03/post-${id}/`,
    ...given
  } = rest;
  const fields = {
    post_id: id,
    post_type: 'post',
    status: 'publish',
    post_date_gmt: '2020-03-14 09:30:00',
    ...given,
  };
  return [
    `<item><title>${cdata(title)}</title><link>${link}</link><dc:creator>${creator}</dc:creator>`,
    `<content:encoded>${cdata(content)}</content:encoded><excerpt:encoded>${cdata(excerpt)}</excerpt:encoded>`,
    ...Object.entries(fields).map(([name, value]) => `<wp:${name}>${cdata(value)}</wp:${name}>`),
    ...tags.map((tag) => `<category domain="post_tag">${cdata(tag)}</category>`),
    ...Object.entries(coAuthors).map(
      ([slug, name]) => `<category domain="author" nicename="cap-${slug}">${cdata(name)}</category>`,
    ),
    ...Object.entries(terms).map(
      ([domain, [slug, name]]) => `<category domain="${domain}" nicename="${slug}">${cdata(name)}</category>`,
    ),
    ...Object.entries(meta).map(
      ([key, value]) =>
        `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${cdata(value)}</wp:meta_value></wp:postmeta>`,
    ),
    ...comments.map(wxrComment),
    '</item>\n',
  ].join('');
}

function wxrComment(comment) {
  const fields = {
    author: 'Sample reader',
    author_email: 'commenter@example.org',
    author_IP: '192.0.2.77',
    author_url: 'https://commenter.example.org/',
    date_gmt: '2020-03-15 10:00:00',
    content: `Comment ${comment.id}`,
    approved: 1,
    parent: 0,
    ...comment,
  };
  const written = Object.entries(fields).map(
    ([name, value]) => `<wp:comment_${name}>${cdata(value)}</wp:comment_${name}>`,
  );
  return `<wp:comment>${written.join('')}</wp:comment>`;
}

export function wordpressExport(posts, blog = {}) {
  return wxrOpening(blog) + posts.map((post) => wxrItem(post, blog.site)).join('') + wxrClosing;
}
