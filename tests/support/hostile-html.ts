import fc from 'fast-check';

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
