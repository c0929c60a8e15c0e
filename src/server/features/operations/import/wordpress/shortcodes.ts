import { decodeHTMLStrict } from 'entities';
import { t } from '#contract/messages.ts';
import { codeBlock, linkFigure } from '../card-markup.ts';
import { tagSet } from '../foreign/source-element.ts';
import { addNote } from './footnotes.ts';
import { attachmentsOf, embedded, galleryFrom, playlistFrom } from './media.ts';
import type { Post } from './post.ts';

interface Shortcode {
  settings: string;
  /** Undefined if it has no closing tag. */
  inner: string | undefined;
}

/** Gives its HTML, or undefined to leave it as text. */
type Rule = (shortcode: Shortcode, post: Post) => string | undefined;

const anyCode = tagSet('code sourcecode source');
/** SyntaxHighlighter, which WordPress.com has built in, also has one for each language. */
const languages = tagSet(
  'as3 bash c cpp csharp css delphi diff erlang go groovy html java javascript js objc perl php plain powershell py python ruby scala shell sql swift vb xml yaml',
);

const rules: Record<string, Rule> = {
  ...eachWith(tagSet('caption wp_caption'), captioned),
  ...eachWith(tagSet('efn_note mfn footnote ref'), ({ inner }, post) => inner && addNote(post, inner)),
  ...eachWith(
    tagSet(
      'embed soundcloud spotify tweet instagram facebook googlemaps googleapps gist iframe pdf-embedder',
    ),
    embed(),
  ),
  ...eachWith(tagSet('wpvideo videopress'), embed('https://videopress.com/v/')),
  ...eachWith(tagSet('gallery slideshow'), ({ settings }, post) => galleryFrom(chosenBy(settings, post))),
  youtube: embed('https://www.youtube.com/watch?v='),
  vimeo: embed('https://vimeo.com/'),
  audio: recording('audio'),
  video: recording('video'),
  playlist: ({ settings }, post) =>
    playlistFrom(chosenBy(settings, post), setting(settings, 'type') === 'video' ? 'video' : 'audio').join(
      '',
    ),
};

const code = patternFor([...anyCode, ...languages]);
const known = patternFor(Object.keys(rules));
const membersOnly = /\[\/?(?:restrict|membership|mepr-\w+|wcm_restrict|s2If|swpm_protected)(?:\s[^[\]]*)?\]/g;
/** Prose has square brackets too, so only one with a setting or a closing tag is taken for a plugin's. */
const unknown = /(?<!\[)\[(?:([a-z][\w-]*)\s+(?:[\w-]+=|https?:)[^[\]]*|\/([a-z][\w-]*))\]/g;
/** Double brackets are how one writes about a shortcode. */
const escaped = new RegExp(`\\[(\\[(?:${Object.keys(rules).join('|')})\\b[^[\\]]*\\])\\]`, 'g');

export function expandShortcodes(content: string, post: Post): string {
  if (!content.includes('[')) return content;
  const expanded = content
    .replace(code, highlighted)
    .replace(known, (whole, name: string, settings: string, inner: string | undefined) => {
      return rules[name]?.({ settings, inner }, post) ?? whole;
    })
    .replace(membersOnly, '');
  const cause = t("A plugin's shortcode stays as text.");
  for (const [, opening, closing] of expanded
    .replace(/<(pre|code)\b[^]*?(?:<\/\1>|$)/g, '')
    .matchAll(unknown))
    post.dropped.push({ cause, detail: `[${opening ?? closing}]` });
  return expanded.replace(escaped, '$1');
}

function patternFor(names: string[]): RegExp {
  return new RegExp(
    `(?<!\\[)\\[(${names.join('|')})((?:[\\s=][^\\[\\]]*)?)\\](?:((?:(?!\\[\\1[\\s=\\]])[^])*?)\\[/\\1\\])?`,
    'g',
  );
}

function eachWith(names: Set<string>, rule: Rule): Record<string, Rule> {
  return Object.fromEntries([...names].map((name) => [name, rule]));
}

function highlighted(whole: string, name: string, settings: string, inner: string | undefined): string {
  if (inner === undefined) return whole;
  const language = anyCode.has(name) ? setting(settings, 'language') || setting(settings, 'lang') : name;
  const lines = decodeHTMLStrict(inner)
    .replace(/^[ \t]*\n/, '')
    .trimEnd();
  // No shortcode within it is meant as one.
  return codeBlock(lines, language).replaceAll('[', '&#91;');
}

function captioned({ inner, settings }: Shortcode): string | undefined {
  if (inner === undefined) return undefined;
  const [, picture = '', words = inner] =
    /^\s*((?:<a\b[^<>]*>\s*)?<img\b[^<>]*>(?:\s*<\/a>)?)([^]*)$/.exec(inner) ?? [];
  return `<figure>${picture}<figcaption>${setting(settings, 'caption') || words.trim()}</figcaption></figure>`;
}

/** Some name what they show by its id alone, which `home` makes an address of. */
function embed(home?: string): Rule {
  return (shortcode, post) => {
    const [, id] =
      /^[\s=]+(?:id=)?["']?([\w-]+)["']?(?:\s|$)/.exec(`${shortcode.settings} ${shortcode.inner ?? ''}`) ??
      [];
    const address = addressIn(shortcode) ?? (home && id && home + id);
    return address ? embedded(address, post) : undefined;
  };
}

/** With no settings at all, it plays the first that was uploaded to the post. Or it is a word in brackets. */
function recording(kind: 'audio' | 'video'): Rule {
  return (shortcode, { id, blog, dropped }) => {
    const poster = setting(shortcode.settings, 'poster');
    const settings = shortcode.settings.replace(poster, '');
    const named = /\s(?:src|mp[34]|m4[av]|og[gv]|wav|flac|webm|mov)=["']?([^\s"']+)/.exec(settings)?.[1];
    const address = named ? decodeHTMLStrict(named) : addressIn({ ...shortcode, settings });
    if (!address) return playlistFrom(blog.attached.get(id) ?? [], kind)[0];
    if (poster)
      dropped.push({ cause: t("A video's still picture or subtitles are left out."), detail: poster });
    return linkFigure(kind, address);
  };
}

function chosenBy(settings: string, post: Post): ReturnType<typeof attachmentsOf> {
  const idsIn = (name: string): string[] | undefined => setting(settings, name).match(/\d+/g) ?? undefined;
  const chosen = attachmentsOf(post, idsIn('ids') ?? idsIn('include'), setting(settings, 'id') || post.id);
  return chosen.filter(({ id }) => !idsIn('exclude')?.includes(id));
}

function addressIn({ settings, inner = '' }: Shortcode): string | undefined {
  const address = /https?:\/\/[^\s"'<>]+/.exec(`${settings} ${inner}`)?.[0];
  return address && decodeHTMLStrict(address);
}

function setting(settings: string, name: string): string {
  const [, double, single, bare] =
    new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(settings) ?? [];
  return double ?? single ?? bare ?? '';
}
