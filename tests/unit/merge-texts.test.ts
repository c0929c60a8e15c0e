import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { blankText } from '#contract/calls/drafts.ts';
import { plainTextOf, sanitise } from '#server/features/base/markup/html.ts';
import { mergeTexts } from '#web/features/newsroom/drafts/merge/merge-texts.ts';
import { isWholeMatrix } from '../support/matrix.ts';

function merge(...sides) {
  const [base, mine, theirs] = sides.map((fields) => ({ ...blankText, ...fields }));
  return mergeTexts({ base, mine, theirs }, parseOnServer);
}

const html = (text) => (text.startsWith('<') ? text : `<p>${text.replaceAll('|', '</p><p>')}</p>`);
const list = (...items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
const row = (...cells) => `<table><tbody><tr><td>${cells.join('</td><td>')}</td></tr></tbody></table>`;
const figure = (alt, caption) =>
  `<figure><img src="https://example.com/a.jpg" alt="${alt}"><figcaption>${caption}</figcaption></figure>`;
const captioned = (words) => (words ? `<figcaption>${words}</figcaption>` : '');
const picture = (name, words, more = '') =>
  `<figure${more}><img src="https://example.com/${name}.jpg" alt="${name}">${captioned(words)}</figure>`;
const gallery = (...parts) => `<figure data-block="gallery">${parts.join('')}</figure>`;
const embed = (href, label, words) =>
  `<figure data-block="embed"><a href="/${href}">${label}</a>${captioned(words)}</figure>`;
const button = (href, label) => `<p data-block="button"><a href="/${href}">${label}</a></p>`;
const mark = (id, number) => `<sup><a href="#${id}">${number}</a></sup>`;
const notes = (...ids) =>
  `<ol data-block="footnotes">${ids.map((id) => `<li id="${id}">${id}</li>`).join('')}</ol>`;
const [a, b, c] = ['a', 'b', 'c'].map((name) => picture(name));
const wide = ' data-width="wide"';

test.each([
  ['two paragraphs', 'a b|c d', 'a x b|c d', 'a b|c y', 'a x b|c y', 0],
  ['one paragraph', 'a b c', 'x b c', 'a b y', 'x b y', 0],
  ['additions at one point', 'a', 'a x', 'a y', 'a y x', 0],
  ['new paragraphs', 'a', 'a|x', 'a|y', 'a|y|x', 0],
  ['the same change', 'a b', 'a x', 'a x', 'a x', 0],
  ['a split and a word', 'a b c d', 'a b|c d', 'a b c y', 'a b|c y', 0],
  ['emphasis and a word', 'a b c', '<p><em>a b</em> c</p>', 'a b &lt;y', '<p><em>a b</em> &lt;y</p>', 0],
  ['a heading and a word', 'a b', '<h2>a b</h2>', 'y b', '<h2>y b</h2>', 0],
  ['a list', list('a', 'b c'), list('b c', 'x'), list('a', 'y c'), list('y c', 'x'), 0],
  ['a picture', figure('a', 'b'), figure('x', 'b'), figure('a', 'y'), figure('x', 'y'), 0],
  ['Japanese', '港の橋が開く', '港の橋が今開く', '港の大橋が開く', '港の大橋が今開く', 0],
  ['the same word', 'a|b c d|e', 'a|b x d|e', 'a|b y d|e', 'a|b y d|b x d|e', 1],
  ['the same word of a list', list('a', 'b'), list('x', 'b'), list('y', 'b'), list('y', 'x', 'b'), 1],
  ['the same cell', row('a', 'b'), row('x', 'b'), row('y', 'b'), row('y / x', 'b'), 1],
  ['a deletion and a change', 'a|b c|d', 'a|d', 'a|b c y|d', 'a|b c y|d', 1],
  [
    'a button’s words and address',
    button('a', 'b'),
    button('a', 'b x'),
    button('y', 'b'),
    button('y', 'b x'),
    0,
  ],
  [
    'two addresses',
    button('a', 'b'),
    button('x', 'b'),
    button('y', 'b'),
    button('y', 'b') + button('x', 'b'),
    1,
  ],
  [
    'two titles',
    embed('a', 'b', 'c'),
    embed('a', 'x', 'c'),
    embed('a', 'y', 'c'),
    embed('a', 'y / x', 'c'),
    1,
  ],
  [
    'two new captions',
    embed('a', 'b'),
    embed('a', 'b', 'x'),
    embed('a', 'b', 'y'),
    embed('a', 'b', 'y / x'),
    0,
  ],
  ['a caption and a width', a, picture('a', 'x'), picture('a', '', wide), picture('a', 'x', wide), 0],
  ['a caption and a deletion', a + b, a + picture('b', 'x'), a, a + picture('b', 'x'), 1],
  [
    'a caption and a moved picture',
    gallery(a, b, c),
    gallery(picture('a', 'x'), b, c),
    gallery(c, a, b),
    gallery(c, picture('a', 'x'), b),
    0,
  ],
  ['a gallery’s new pictures', gallery(a), gallery(a, b), gallery(a, c), gallery(a, c, b), 0],
  [
    'a gallery’s caption and picture',
    gallery(a),
    gallery(a, b),
    gallery(a, captioned('y')),
    gallery(a, b, captioned('y')),
    0,
  ],
  [
    'a gallery that both empty',
    `${gallery(a, b)}<p>c</p>`,
    `${gallery(a)}<p>c</p>`,
    `${gallery(b)}<p>c</p>`,
    'c',
    0,
  ],
  [
    'two first footnotes',
    'a|b|c',
    html(`a${mark('x', 1)}|b|c`) + notes('x'),
    html(`a|b${mark('y', 1)}|c`) + notes('y'),
    html(`a${mark('x', 1)}|b${mark('y', 1)}|c`) + notes('y', 'x'),
    0,
  ],
  [
    'a word and its note’s number',
    `a b c${mark('n', 1)}`,
    `a b x${mark('n', 1)}`,
    `a${mark('y', 1)} b c${mark('n', 2)}`,
    `a${mark('y', 1)} b x${mark('n', 1)}`,
    0,
  ],
])('a merge of %s', (_name, base, mine, theirs, merged, clashCount) => {
  const { text, clashes } = merge(...[base, mine, theirs].map((body) => ({ articleBody: html(body) })));
  expect([text.articleBody, clashes.length]).toEqual([html(merged), clashCount]);
});

test('fields merge one by one, and of two choices mine stays and is named', () => {
  const base = { articleTitle: 'Vote on Monday', standfirst: 'Soon ', articleTags: ['a', 'b'] };
  const { text, clashes } = merge(
    base,
    { ...base, articleTitle: 'Vote on Tuesday', articleTags: ['a', 'b', 'x'], access: 'premium' },
    {
      articleTitle: 'Vote on Friday',
      standfirst: 'Soon',
      articleTags: ['b'],
      access: 'public',
      slug: 'vote',
    },
  );
  expect(text).toMatchObject({
    articleTitle: 'Vote on Friday / Vote on Tuesday',
    standfirst: 'Soon ',
    articleTags: ['b', 'x'],
    access: 'premium',
    slug: 'vote',
  });
  expect(clashes.map(({ label, words }) => [label.english, words])).toEqual([
    ['Headline', { mine: 'Tuesday', theirs: 'Friday' }],
    ['Who can read it', undefined],
  ]);
});

const shapes = [
  html,
  html,
  (text) => `<h2>${text}</h2>`,
  (text) => `<blockquote><p>${text}</p></blockquote>`,
  (text) => `<p>${text.replace(' ', '<br>')}</p><hr>`,
  (text) => `<p>${text.replace(/\S+ \S+/, '<a href="/a"><strong>$&</strong></a>')}</p>`,
  (text) => list(...text.split(' ')),
  (text) => `<ol><li>the ${list(text)}</li></ol>`,
  (text) => row(...text.split(' ')),
  (text) => figure('', text),
  (text) => gallery(...text.split(' ').map((word) => figure('', word))),
  (text) => embed('a', 'the', text),
  (text) => button('a', text),
];
const index = fc.nat(99);
const anyEdits = fc.array(fc.tuple(fc.nat(7), index, index), { maxLength: 6 });
const anyBlocks = fc.array(fc.tuple(fc.nat(shapes.length - 1), fc.nat(6)), { maxLength: 5 });

/** Every third word is a common one, which tempts a comparison to match the wrong places. */
function wordMaker(prefix) {
  let made = 0;
  return () => (++made % 3 === 0 ? 'the' : `${prefix}${made}`);
}

function edited(original, edits, word) {
  const blocks = structuredClone(original);
  for (const [kind, one, other] of edits) {
    const at = one % (blocks.length + 1);
    const block = blocks[at];
    const place = other % ((block?.words.length ?? 0) + 1);
    if (!block || kind === 0) blocks.splice(at, 0, { shape: other % shapes.length, words: [word(), word()] });
    else if (kind === 1) block.words.splice(place, 0, word(), word());
    else if (kind === 2) block.words.splice(place, 2, word());
    else if (kind === 3) block.words.splice(place, 2);
    else if (kind === 4) blocks.splice(at, 1);
    else if (kind === 5) blocks.splice(at + 1, 0, { shape: 0, words: block.words.splice(place) });
    else if (kind === 6) blocks.splice(other % blocks.length, 0, ...blocks.splice(at, 1));
    else block.shape = other % shapes.length;
  }
  return blocks;
}

test('no word that either side typed is lost, nor one that both kept, and the HTML is sound', () => {
  const wordsIn = (text) => text.split(/\s+/).filter((word) => /^[bmt]\d/.test(word));
  const readers = { articleTitle: wordsIn, articleBody: (body) => wordsIn(plainTextOf(body)) };
  const property = fc.property(anyBlocks, anyEdits, anyEdits, (sizes, myEdits, theirEdits) => {
    const word = wordMaker('b');
    const blocks = sizes.map(([shape, length]) => ({ shape, words: Array.from({ length }, word) }));
    const sides = [
      blocks,
      edited(blocks, myEdits, wordMaker('m')),
      edited(blocks, theirEdits, wordMaker('t')),
    ];
    const texts = sides.map((side) => ({
      articleTitle: side.flatMap(({ words }) => words).join(' '),
      articleBody: side.map(({ shape, words }) => shapes[shape](words.join(' '))).join(''),
    }));
    const { text } = merge(...texts);
    for (const [field, read] of Object.entries(readers)) {
      const [base, mine, theirs] = texts.map((side) => read(side[field]));
      const typed = [...mine, ...theirs].filter((each) => !base.includes(each));
      const kept = mine.filter((each) => theirs.includes(each));
      expect(read(text[field])).toEqual(expect.arrayContaining([...typed, ...kept]));
    }
    expect(sanitise(text.articleBody).replaceAll(' />', '>').replaceAll(' alt>', ' alt="">')).toBe(
      text.articleBody,
    );
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: isWholeMatrix ? 20_000 : 600 });
});
