import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';

// What an export holds, read with none of the importer's code, so that the two cannot share a blind spot.

const inline =
  /^(?:a|abbr|acronym|b|bd[io]|big|cite|code|del|em|i|ins|kbd|mark|q|s|small|span|strike|strong|tt|u|var)$/;
const loneAddress = /^\s*(https?:\/\/\S+)\s*$/gm;
const shortcode = /\[\/?(?:caption|gallery|audio|video|embed|wpvideo|youtube|googlemaps|csharp)\b[^\]]*\]/g;
const shortcodeAddress =
  /\[(?:audio|video|embed|wpvideo|youtube|googlemaps)\b[^\]]*?([^\s\]"=]+:\/\/[^\s\]"]+)/g;

function textOf(node) {
  if (DomUtils.isText(node)) return node.data;
  if (!node.children || /^(?:script|style|annotation)$/.test(node.name)) return '';
  // A file's block has a button of its own.
  if (node.attribs?.class?.includes('wp-block-file__button')) return '';
  const text = node.children.map(textOf).join('');
  return inline.test(node.name) ? text : `\n${text}\n`;
}

export const wordsIn = (text) => text.match(/[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}/gu) ?? [];
export const plainText = (html) => textOf(parseDocument(html ?? ''));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** A picture is the list of its addresses, any of which will do. A background may only repeat what it holds. */
function picturesOf({ name, attribs, children }) {
  if (name === 'img') return [[attribs.src, ...found(attribs.srcset ?? '', /(\S+) \d+w/g)]];
  return found(attribs.style ?? '', /url\((.+?)\)/g)
    .filter((url) => !DomUtils.existsOne((inner) => inner.attribs.src === url, children))
    .map((url) => [url]);
}

export function contentsOf(html) {
  const document = parseDocument(html ?? '');
  const elements = DomUtils.findAll(() => true, document.children);
  const named = (tags) => elements.filter(({ name }) => tags.test(name));
  const text = textOf(document);
  return {
    text,
    ids: elements.flatMap(({ attribs }) => attribs.id ?? []),
    pictures: elements.flatMap(picturesOf),
    embeds: [
      ...named(/^(?:iframe|script|audio|video|embed|object|track|div)$/)
        .filter(({ parent }) => !parent.attribs?.['data-src'])
        .flatMap(({ attribs }) => [attribs.src, attribs.data, attribs['data-src'], attribs.poster]),
      ...found(text, shortcodeAddress),
    ].filter(Boolean),
    links: named(/^a$/)
      .filter(({ attribs }) => attribs.href && attribs.href !== '#')
      .map((link) => ({
        href: link.attribs.href,
        label: textOf(link).trim(),
        isOfPicture: !textOf(link).trim() && DomUtils.existsOne(({ name }) => name === 'img', link.children),
      })),
  };
}

function storyOf({ html, standfirst, pictures = [], embeds = [], ...rest }) {
  const contents = contentsOf(html);
  const prose = contents.text.replace(shortcode, ' ');
  return {
    ...rest,
    words: wordsIn(
      `${plainText(rest.title.replace(/<\/?sup>/g, ''))} ${plainText(standfirst)} ${prose.replace(loneAddress, '')}`,
    ),
    pictures: [...contents.pictures, ...pictures],
    embeds: [...contents.embeds, ...found(prose, loneAddress), ...embeds.filter(Boolean)],
    links: contents.links,
  };
}

export function wordpressStories(path) {
  const xml = readFileSync(path, 'utf8');
  const all = (tag, parent) => DomUtils.getElementsByTagName(tag, parent.children);
  const field = (parent, tag) => DomUtils.textContent(all(tag, parent).slice(0, 1)).trim();
  const meta = (item, key) =>
    all('wp:postmeta', item)
      .filter((each) => field(each, 'wp:meta_key') === key)
      .map((each) => field(each, 'wp:meta_value'));
  const items = all('item', parseDocument(xml, { xmlMode: true, withStartIndices: true }));
  const ofType = (types) => items.filter((item) => types.test(field(item, 'wp:post_type')));
  const attachments = ofType(/^attachment$/).map((item) => ({
    id: field(item, 'wp:post_id'),
    parent: field(item, 'wp:post_parent'),
    address: field(item, 'wp:attachment_url'),
    caption: field(item, 'excerpt:encoded'),
    page: field(item, 'link'),
  }));
  const addressOf = (id) => attachments.find((each) => each.id === id)?.address ?? `attachment ${id}`;

  return ofType(/^(?:post|page)$/).map((item) => {
    const [id, html] = [field(item, 'wp:post_id'), field(item, 'content:encoded')];
    const own = attachments.filter(
      ({ parent, address }) => parent === id && /\.(?:jpg|png|gif)$/.test(address),
    );
    const inGalleries = found(html, /\[gallery\b([^\]]*)\]/g).flatMap(
      (settings) => /ids="(.*?)"/.exec(settings)?.[1].match(/\d+/g) ?? own.map((each) => each.id),
    );
    const captions = attachments
      .filter((each) => inGalleries.includes(each.id))
      .map(({ caption }) => caption);
    const notes = meta(item, 'footnotes').flatMap((json) =>
      JSON.parse(json || '[]').map((note) => note.content),
    );
    return storyOf({
      title: field(item, 'title'),
      place: new RegExp(`line ${xml.slice(0, item.startIndex).split('\n').length}\\b`),
      oldPath: `/?p=${id}`,
      address: field(item, 'link'),
      attachmentPages: attachments.map(({ page }) => page),
      standfirst: field(item, 'excerpt:encoded'),
      html: [html, ...captions, ...notes, ...found(html, /\[caption[^\]]* caption="(.*?)"/g)].join('<br>'),
      cover: meta(item, '_thumbnail_id').map(addressOf)[0],
      pictures: inGalleries.map((each) => [addressOf(each)]),
      embeds: [
        ...meta(item, 'enclosure').map((value) => value.split(/\s/)[0]),
        ...found(html, /\[wpvideo (\w+)/g),
      ],
    });
  });
}

export const oldSite = 'https://old.example.com';

export function ghostStories(path) {
  const { posts } = JSON.parse(readFileSync(path, 'utf8').replaceAll('__GHOST_URL__', oldSite)).db[0].data;
  return posts.map(({ title, slug, html, custom_excerpt: standfirst, feature_image, image }) => {
    const cover = feature_image ?? image;
    return storyOf({
      title,
      html,
      standfirst,
      oldPath: `/${slug}`,
      address: `${oldSite}/${slug}/`,
      cover: cover && new URL(cover, oldSite).href,
    });
  });
}

export function substackStories(path) {
  return parse(readFileSync(`${path}/posts.csv`), { columns: true }).map((row) =>
    storyOf({
      title: row.title,
      standfirst: row.subtitle,
      html: readFileSync(`${path}/posts/${row.post_id}.html`, 'utf8'),
      oldPath: `/p/${row.post_id.replace(/^\d+\./, '')}`,
      embeds: [row.podcast_url],
    }),
  );
}

export function csvStories(path, encoding = 'utf-8') {
  const text = new TextDecoder(encoding).decode(readFileSync(path));
  return parse(text, { columns: true, delimiter: [',', ';'] }).map(({ title, body }) =>
    storyOf({ title, html: body }),
  );
}
