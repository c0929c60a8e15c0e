import fc from 'fast-check';
import { blockNames } from '#contract/article-markup.ts';
import { storedBlocks } from './every-block.ts';

const run = 'globalThis.hasRun=1';
const tag = fc.constantFrom(
  ...'p a img table td ol pre figure script style svg math iframe object form noscript textarea xmp template base meta details'.split(
    ' ',
  ),
);
const address = fc.constantFrom(
  ...[
    'javascript:',
    ' JaVaScRiPt:',
    'java\tscript:',
    'java&#1;script:',
    'java&#127;script:',
    '&#106;avascript&colon;',
    'vbscript:',
  ].map((scheme) => scheme + run),
  `data:text/html,<script>${run}</script>`,
  `/pictures/x" onerror="${run}`,
  '/api/avatars/A',
);
const value = fc.oneof(
  address,
  fc.constantFrom(run, `"><img src=x onerror=${run}>`, ' src=', '<table>', '<ul ', '$&'),
);
const attribute = fc
  .tuple(
    fc.constantFrom(
      'href',
      'src',
      'alt',
      'srcset',
      'srcdoc',
      'start',
      'style',
      'onerror',
      'onload',
      'xlink:href',
    ),
    fc.constantFrom('"', "'", ''),
    value,
  )
  .map(([name, quote, text]) => ` ${name}=${quote}${text}${quote}`);

/** Markup, whole and broken, that sets `hasRun` if any of it runs. */
export const hostileHtml = fc
  .array(
    fc.oneof(
      fc.tuple(tag, fc.array(attribute, { maxLength: 3 })).map(([name, all]) => `<${name}${all.join('')}>`),
      tag.map((name) => `</${name}>`),
      address.map((href) => `<a href="${href}">link</a>`),
      attribute.map((extra) => `<img${extra} src="/api/avatars/A">`),
      fc.constantFrom(
        '<!--',
        '-->',
        '<![CDATA[',
        '<',
        '"',
        '\u0000',
        `<script>${run}</script>`,
        `&lt;img src=x onerror=${run}&gt;`,
      ),
    ),
    { minLength: 3, maxLength: 20, size: 'max' },
  )
  .map((pieces) => `<p>Words</p>${pieces.join('')}`);

/** Ids that an article's page has, or that a script could take for a global. */
const pageId = fc.constantFrom(
  'content',
  'reviews',
  'page-facts',
  'hasRun',
  'at-plans',
  'plans',
  'n1',
  'r1',
  'a b',
  '"',
);
const unlistedFrame = fc.constantFrom(
  'https://unlisted.example/embed/1',
  'https://www.youtube.com.unlisted.example/watch?v=aaaaaaaaaaa',
  'https://www.youtube.com@unlisted.example/watch?v=aaaaaaaaaaa',
  'https://unlisted.example/?https://player.vimeo.com/video/1',
  'https://datawrapper.dwcdn.net\\@unlisted.example/a/1/',
  '//unlisted.example/files/a/b.pdf',
  '/\\unlisted.example/a.mp3',
);
const named = fc.constantFrom(
  ...Object.entries(blockNames).flatMap(([tagName, names]) => names.map((name) => [tagName, name])),
);
const blockAttribute = fc
  .tuple(
    fc.constantFrom(
      ...'id name dir type target data-block data-width data-language data-note data-mark data-back data-island'.split(
        ' ',
      ),
    ),
    fc.oneof(pageId, value),
  )
  .map(([name, text]) => ` ${name}='${text}'`);
const anyStored = fc.constantFrom(...Object.values(storedBlocks));

/** Every kind of block: whole, cut off, inside one another, and with addresses and ids that it must not use. */
export const hostileBlocks = fc
  .array(
    fc.oneof(
      anyStored,
      fc.tuple(anyStored, fc.nat(120)).map(([html, length]) => html.slice(0, length)),
      fc.tuple(anyStored, pageId).map(([html, id]) => html.replace('>', ` id="${id}">`)),
      fc
        .tuple(named, fc.oneof(address, unlistedFrame), blockAttribute, fc.oneof(anyStored, fc.constant('')))
        .map(
          ([[tagName, name], href, extra, inner]) =>
            `<${tagName} data-block="${name}"${extra}><a href="${href}"${extra}>label</a>${inner && `<figcaption>${inner}</figcaption>`}</${tagName}>`,
        ),
      unlistedFrame.map((src) => `<iframe src="${src}"></iframe><video src="${src}" autoplay></video>`),
      pageId.map((id) => `<h2>${id}</h2><aside id="${id}"><b>bare</b></aside>`),
      hostileHtml,
    ),
    { minLength: 3, maxLength: 10, size: 'max' },
  )
  .map((pieces) => `<p>Words</p>${pieces.join('')}`);
