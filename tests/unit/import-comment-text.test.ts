import { expect, test } from 'vitest';
import { commentText } from '#server/features/operations/import/comment-text.ts';

test.each([
  ['typed breaks', 'One\r\ntwo\n\n\n\nthree', 'One\ntwo\n\nthree'],
  ['paragraphs', '<p>One<br />\ntwo</p>\n<p><em>three</em> four</p>', 'One\ntwo\n\nthree four'],
  ['entities and signs', 'a &lt;b&gt; &amp; 1 < 2, C:\\new', 'a <b> & 1 < 2, C:\\new'],
  [
    'a link',
    'See <a href="https://a.example/x?y=1&amp;z">this</a>.',
    'See this (https://a.example/x?y=1&z).',
  ],
  ['a link that shows its address', '<a href="https://a.example">https://a.example</a>', 'https://a.example'],
  [
    'a link that shows half of it',
    '<a href="https://a.example/x">a.example/x</a>',
    'a.example/x (https://a.example/x)',
  ],
  ['a link within the old site', '<a href="/about">us</a>', 'us (https://old.example.com/about)'],
  ['links that lead to no page', '<a href="javascript:x()">a</a> <a href="mailto:b@c.example">b</a>', 'a b'],
  ['a picture', '<img src="/a.png" alt="A gull">', 'A gull https://old.example.com/a.png'],
  ['scripts and styles', 'a<script>x()</script><style>p{}</style>b', 'ab'],
  ['a quotation', '<blockquote>\n<p>It rose.</p>\n</blockquote>No.', '“It rose.”\n\nNo.'],
  [
    'lists',
    'So:<ol start="3">\n<li>a<ul><li>b</li></ul></li>\n<li>c</li></ol>End',
    'So:\n\n3. a\n• b\n4. c\n\nEnd',
  ],
  ['a table', '<table><tr><td>1</td><td>2</td></tr><tr><td>3</td><td>4</td></tr></table>', '1 2\n3 4'],
  ['a power', '10<sup>2</sup>', '10^2'],
  ['empty elements', '<blockquote> </blockquote><ul><li></li></ul>', ''],
])("a comment's HTML becomes text: %s", (_, html, text) => {
  expect(commentText(html, 'https://old.example.com/')).toBe(text);
});
