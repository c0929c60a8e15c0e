import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { articleMarkup } from '#contract/article-markup.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
import { sanitise } from '#server/features/base/markup/html.ts';
import { HtmlProse } from '#web/ui/prose.tsx';
import { diceFor } from '../generators/dice.ts';
import { someMarkup } from '../generators/markup.ts';
import { hostileHtml } from '../support/hostile-html.ts';

const upload = '/pictures/abcdefghij0123456789';

function shown(html) {
  const page = renderToString(createElement(HtmlProse, { html }));
  return page.slice('<div dir="auto" class="prose body-text">'.length, -'</div>'.length);
}

test('a body is read as a tree of blocks', () => {
  expect(blocksOf(parseOnServer('<ol start="3"><li>Fish &amp; chips</li></ol>'))).toMatchObject([
    {
      kind: 'list',
      facts: { isNumbered: true, start: '3' },
      content: [{ kind: 'plain', element: { tag: 'li', attributes: {} }, content: ['Fish & chips'] }],
    },
  ]);
});

test.each([
  [
    'an upload has its size and its smaller widths',
    `<img src="${upload}/500x300.webp" alt="Boats" />`,
    '<img loading="lazy" width="500" height="300" sizes="(min-width: 784px) 720px, 100vw" ' +
      `srcSet="${upload}/160.webp 160w, ${upload}/400.webp 400w, ${upload}/500x300.webp 500w" ` +
      `src="${upload}/500x300.webp" alt="Boats"/>`,
  ],
  [
    'a picture from elsewhere is not told who shows it',
    '<img src="https://example.com/a.png" />',
    '<img loading="lazy" referrerPolicy="no-referrer" src="https://example.com/a.png" alt=""/>',
  ],
  [
    'lists and quotations take the direction of their own words',
    '<blockquote><ul><li>One</li></ul><ol start="2"></ol></blockquote>',
    '<blockquote dir="auto"><ul dir="auto"><li>One</li></ul><ol dir="auto" start="2"></ol></blockquote>',
  ],
  [
    'a table scrolls by itself',
    '<table><tr><td colspan="2">One</td></tr></table>',
    '<div class="prose-table" role="group" aria-label="Table" tabindex="0">' +
      '<table><tr><td colSpan="2">One</td></tr></table></div>',
  ],
  [
    'text that looks like markup stays text',
    '<p>&lt;table&gt; &amp;lt;</p>',
    '<p>&lt;table&gt; &amp;lt;</p>',
  ],
  ['preformatted text gains no line', '<pre>\nOne\n</pre>', '<pre>\nOne\n</pre>'],
  [
    'tags and attributes that no body may hold are left out',
    '<p style="color:red" onclick="go()">One<script>go()</script></p>',
    '<p>One</p>',
  ],
])('%s', (_, stored, expected) => {
  expect(shown(stored)).toBe(expected);
});

test('every allowed tag and attribute reaches the page', () => {
  const values = { src: 'https://example.com/', dir: 'rtl', type: 'A', 'data-width': 'wide' };
  const spelled = (name) =>
    ['data-cut', 'reversed'].includes(name) ? name : `${name}="${values[name] ?? 2}"`;
  for (const [tag, names] of Object.entries(articleMarkup)) {
    const attributes = names.filter((name) => name !== 'data-block').map(spelled);
    const opening = [tag, ...(tag === 'aside' ? ['data-block="facts"'] : []), ...attributes].join(' ');
    const stored = sanitise(`<${opening}>`);
    expect(stored).toContain(`<${opening}`);
    const page = shown(stored).replace('id="at-', 'id="').toLowerCase();
    for (const attribute of attributes) expect(page).toContain(attribute.toLowerCase());
  }
});

test('a page keeps every element, attribute and word of a cleaned body', () => {
  const dice = diceFor('blocks');
  const bodies = [
    ...dice.some(1000, 1000, () => someMarkup(dice, 4)),
    ...fc.sample(hostileHtml, { seed: 1 }),
  ];
  for (const stored of bodies.map((body) => sanitise(body))) {
    expect(substanceOf(shown(stored)), stored).toEqual(substanceOf(stored));
  }
});

/** The tree without what only a page adds. */
function substanceOf(html) {
  const read = (node) => {
    if (!DomUtils.isTag(node)) return [node.data];
    const children = node.children.flatMap(read);
    if (['prose-table', 'prose-cut', 'prose-anchor'].includes(node.attribs.class)) return children;
    const names = articleMarkup[node.name].filter((name) => !['id', 'dir'].includes(name));
    const values = names.map((name) => node.attribs[name] ?? '');
    return [{ tag: node.name, values, children }];
  };
  return parseDocument(html).children.flatMap(read);
}
