import fc from 'fast-check';
import { storedBlocks } from './every-block.ts';

const some = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });
const node = (type, content, attrs = {}) =>
  fc.record({ type: fc.constant(type), attrs: fc.record(attrs), content });
const leaf = (type, attrs) => node(type, fc.constant([]), attrs);

const words = some(
  fc.constantFrom(
    'quay',
    ' ',
    '  ',
    '\t',
    '\u00A0',
    '<b>',
    '&amp;',
    '"',
    "'",
    '\\',
    'ميناء',
    '港',
    '👩‍👩‍👧',
    'e\u0301',
  ),
  5,
).map((pieces) => pieces.join(''));
const label = fc.oneof(
  fc.constant(''),
  words.map((text) => text.trim()),
);
const link = fc
  .constantFrom(
    'https://example.com/?a=1&copy="2"',
    'mailto:desk@example.com',
    'tel:+4712345',
    '/allArticles',
    '#end',
  )
  .map((href) => [{ type: 'link', attrs: { href } }]);
const marks = fc
  .tuple(
    fc.subarray(['bold', 'italic', 'underline', 'strike', 'code', 'sub', 'sup', 'cite']),
    fc.option(link, { freq: 2 }),
  )
  .map(([types, links]) => [...types.map((type) => ({ type })), ...(links ?? [])]);
const text = (from, withMarks) => fc.record({ type: fc.constant('text'), text: from, marks: withMarks });
const pieces = [text(words, marks), text(words, fc.constant([])), leaf('hardBreak')];
const noteMark = leaf('noteMark', {
  carried: fc.constantFrom('', '<p>A <em>note</em></p>', '<p>One</p><p><a href="/allArticles">Two</a></p>'),
});
const inline = fc.array(fc.oneof(...pieces, ...pieces, noteMark), { maxLength: 4 });
const dir = fc.constantFrom(null, null, 'rtl', 'ltr');
const paragraph = node('paragraph', inline, { dir });

const { block } = fc.letrec((tie) => {
  const item = node(
    'listItem',
    fc.tuple(paragraph, fc.array(tie('block'), { maxLength: 1 })).map(([first, rest]) => [first, ...rest]),
  );
  const cell = (type) => node(type, some(tie('block'), 2));
  const row = fc
    .constantFrom('tableHeader', 'tableCell')
    .chain((type) => node('tableRow', fc.tuple(cell(type), cell(type))));
  return {
    block: fc.oneof(
      { maxDepth: 2 },
      paragraph,
      node('heading', inline, { level: fc.constantFrom(2, 3, 4) }),
      node(
        'codeBlock',
        fc.tuple(
          text(
            some(fc.oneof(words, fc.constant('\n'))).map((lines) => lines.join('')),
            fc.constant([]),
          ),
        ),
      ),
      leaf('horizontalRule'),
      leaf('figure', {
        src: fc.constant('/api/avatars/A'),
        alt: label,
        caption: label,
        credit: label,
        width: fc.constantFrom(null, 'wide', 'full'),
      }),
      node('blockquote', some(tie('block')), { dir }),
      node('pullQuote', some(paragraph, 2), { source: words.map((text) => `a${text}`.trim()) }),
      node('factBox', some(fc.oneof(paragraph, node('heading', inline, { level: fc.constant(3) })))),
      leaf('button', { href: fc.constantFrom('/subscriptions', 'https://example.com/?a&b'), label }),
      leaf('relatedStory', { href: fc.constant('/articles/gone'), label }),
      node('bulletList', some(item), { dir }),
      node('orderedList', some(item), {
        start: fc.constantFrom(0, 1, 4),
        type: fc.constantFrom(null, 'a', 'I'),
        reversed: fc.constantFrom(null, ''),
      }),
      node('table', some(row, 2), { caption: label }),
    ),
  };
});

const command = fc.constantFrom(
  ...'toggleBold toggleBulletList toggleOrderedList toggleBlockquote toggleCodeBlock splitBlock setHardBreak deleteSelection joinBackward addRowAfter addColumnAfter toggleHeaderRow'.split(
    ' ',
  ),
);

const { gallery, embed, document, audio, video } = storedBlocks;

/** Blocks of every kind, and edits to make to them. `at` is a share of the document's length. */
export const editorDocument = fc.record({
  blocks: fc.array(block, { minLength: 12, maxLength: 20 }),
  media: fc.shuffledSubarray([gallery, embed, document, audio, video], { minLength: 3 }),
  edits: fc.array(fc.record({ command, at: fc.nat(99), length: fc.nat(12) }), {
    minLength: 8,
    maxLength: 12,
  }),
});
