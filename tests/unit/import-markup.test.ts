import { expect, test } from 'vitest';
import { warningsOf } from '#contract/import-report.ts';
import { createTally } from '#server/features/operations/import/tally.ts';
import { parseHtml } from '#server/features/operations/import/tidy-html.ts';
import { blockOf, converted, linkTo } from '../support/converted.ts';

const img = (name) => `<img src="https://x.example/${name}.jpg" alt="" />`;
const film = blockOf('embed', 'https://vimeo.com/12', 'Video on Vimeo');
const frame = '<iframe src="//player.vimeo.com/video/12"></iframe>';
const surroundings = {
  embedHosts: ['maps.example.org'],
  isOwnAddress: (address) => address === 'https://x.example/own/',
};

test.each([
  [
    'a frame within a sentence',
    `<p>See <b>this ${frame}</b> now</p>`,
    `<p>See <strong>this </strong></p>${film}<p>now</p>`,
  ],
  [
    "a frame's own scripts",
    `${frame}<script src="https://player.vimeo.com/api/player.js"></script><script>x()</script>`,
    film,
  ],
  [
    "a lazy frame of the admin's hosts",
    '<iframe src="about:blank" data-src="https://maps.example.org/1" title="Wards"></iframe><noscript><iframe src="https://maps.example.org/1"></iframe></noscript>',
    blockOf('embed', 'https://maps.example.org/1', 'Wards'),
  ],
  [
    'an unknown frame',
    '<figure><iframe src="https://x.example/m"></iframe><figcaption>Map</figcaption></figure>',
    `${linkTo('https://x.example/m')}<p><em>Map</em></p>`,
    ['https://x.example/m'],
  ],
  ['a frame with no address', '<iframe srcdoc="x" title="Quiz"></iframe>', '', ['Quiz']],
  [
    'a chart that a script draws',
    '<div><script src="https://datawrapper.dwcdn.net/AbC12/embed.js"></script></div>',
    blockOf('embed', 'https://datawrapper.dwcdn.net/AbC12/', 'Chart on Datawrapper'),
  ],
  [
    'an unknown script after an embed',
    `${frame}<script src="https://x.example/poll.js"></script>`,
    film + linkTo('https://x.example/poll.js'),
    ['https://x.example/poll.js'],
  ],
  [
    'a post that can be framed',
    '<blockquote class="bluesky-embed" data-bluesky-uri="at://did:plc:a/app.bsky.feed.post/b"><p>Tide</p></blockquote><script src="https://embed.bsky.app/static/embed.js"></script>',
    blockOf('embed', 'https://bsky.app/profile/did:plc:a/post/b', 'Post on Bluesky', 'Tide'),
  ],
  [
    'a post that cannot',
    '<blockquote class="twitter-tweet"><p>Tide</p><a href="https://twitter.com/a/status/1">May</a></blockquote><script src="//platform.twitter.com/widgets.js"></script>',
    `<blockquote><p>Tide</p>${linkTo('https://twitter.com/a/status/1', 'May')}</blockquote>`,
    ['https://twitter.com/a/status/1'],
  ],
  [
    'a video',
    '<video poster="p.jpg"><source src="http://x.example/a%20b.mp4"><track src="en.vtt">No player</video>',
    blockOf('video', 'https://x.example/a%20b.mp4', 'a b.mp4'),
    ['p.jpg', 'en.vtt'],
  ],
  [
    'a framed document',
    '<object data="https://x.example/m.pdf"></object>',
    blockOf('document', 'https://x.example/m.pdf', 'm.pdf'),
  ],
  [
    'a gallery as a theme drew it',
    `<div class="gallery">${['a', 'b'].map((name) => `<dl class="gallery-item"><dt><a href="/${name}/" rel="attachment">${img(name)}</a></dt><dd class="wp-caption-text">${name}</dd></dl>`).join('')}</div>`,
    `<figure data-block="gallery">${['a', 'b'].map((name) => `<figure>${img(name)}<figcaption>${name}</figcaption></figure>`).join('')}</figure>`,
  ],
  [
    'a wide, lazy picture',
    `<figure class="alignwide"><img src="data:," data-srcset="https://x.example/s.jpg 9w,https://x.example/a,b.jpg 90w"><noscript>${img('a')}</noscript></figure>`,
    `<figure data-width="wide">${img('a,b')}</figure>`,
  ],
  [
    'a link around blocks',
    `<a href="/x"><h2>Head</h2><figure>${img('a')}</figure></a>`,
    `<h2><a href="/x">Head</a></h2><figure><a href="/x">${img('a')}</a></figure>`,
  ],
  [
    'footnotes',
    '<p>Up<sup id="r"><a href="#n">[1]</a></sup>, down<a href="#m"><sup>2</sup></a></p><div><hr><ol><li id="n"><p>One <a href="#r">↩</a></p></li><li><a name="m"></a>Two</li></ol></div>',
    '<p id="r">Up<sup><a href="#n">1</a></sup>, down<sup><a href="#m">2</a></sup></p><ol data-block="footnotes"><li id="n"><p>One <a href="#r">↩</a></p></li><li id="m">Two</li></ol>',
  ],
  [
    'anchors on what can have none',
    '<p><a href="#box">A</a><a href="https://x.example/own/#t">B</a><a href="#two%20words">C</a><a href="#Late_News">D</a></p><div id="box"><h3 id="h">H</h3></div><table id="t"><tr><td>1</td></tr></table><p id="unused">E <span id="two words">F</span></p><h2>Late news</h2>',
    '<p><a href="#h">A</a><a href="#h">B</a><a href="#two-words">C</a><a href="#late-news">D</a></p><h3 id="h">H</h3><table><tr><td>1</td></tr></table><p id="two-words">E F</p><h2 id="late-news">Late news</h2>',
  ],
  [
    'links that lead nowhere',
    '<p><a href="#comments">A</a> <a href="#top">B</a> <a href="ftp://x.example">C</a></p>',
    '<p>A <a href="#top">B</a> <a>C</a></p>',
    ['ftp://x.example', '#comments'],
  ],
  [
    'coloured code',
    '<pre class="brush: js;">\n<span>if</span> (a &lt; b) {<br>\tgo();\n}</pre>',
    '<pre data-language="js"><code>if (a &lt; b) {\n\tgo();\n}</code></pre>',
  ],
  ['a verse', '<pre>One<br>  <em>two</em></pre>', '<pre>One\n  <em>two</em></pre>'],
  [
    'direction',
    '<div style="direction: rtl">א<p dir="ltr">A</p></div><h2><span dir="RTL">ב</span></h2>',
    '<p dir="rtl">א</p><p dir="ltr">A</p><h2 dir="rtl">ב</h2>',
  ],
  [
    'styles of lists',
    '<ol style="list-style-type:upper-roman" reversed><li value="4">A</li><ol type="a"><li>B</li></ol></ol>',
    '<ol type="I" start="4" reversed><li>A<ol type="a"><li>B</li></ol></li></ol>',
  ],
  [
    'fractions',
    '<p><math><semantics><mrow><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></mrow><annotation>tex</annotation></semantics></math>, <span class="frac"><sup>3</sup><sub>4</sub></span>, <math><mfrac><msqrt><mi>x</mi></msqrt><mrow><mn>2</mn><mi>a</mi></mrow></mfrac></math></p>',
    '<p>1 1/2, 3/4, (√x)/(2a)</p>',
    ['1 1/2', '3/4', '(√x)/(2a)'],
  ],
  [
    'a form and a drawing',
    '<form action="/join"><label>Name</label><input></form><svg aria-label="Tides"></svg><svg aria-hidden="true"></svg>',
    '<p>Name</p>',
    ['/join', 'Tides'],
  ],
])('%s', (_name, html, expected, dropped = []) => {
  expect(converted({ html }, surroundings)).toEqual({ html: expected, dropped });
});

test('a picture that is gone leaves its caption, and a file without an address its link', () => {
  const html = `<figure data-block="gallery"><figure><a href="/x">${img('a')}</a><figcaption>Quay</figcaption></figure></figure><audio src="a.mp3"></audio>`;
  expect(parseHtml(html).render({ picture: () => undefined, link: String })).toBe(
    `<p><em>Quay</em></p>${linkTo('a.mp3')}`,
  );
});

test('a loss that runs through an archive takes a few lines, and every story is still named', () => {
  const tally = createTally();
  for (let line = 1; line <= 3000; line++)
    tally.drop(`line ${line}`, [{ cause: 'Common.' }, { cause: 'Common.' }]);
  tally.drop('line 3001', [{ cause: 'Rare.', detail: 'this' }]);
  const { warnings, dropped } = tally.report();
  expect(warnings.slice(9)).toEqual([
    'line 10: Common.',
    '2,990 more articles and pages: Common.',
    'line 3001: Rare. (this)',
  ]);
  expect(warnings).toEqual(dropped.flatMap(warningsOf));
  expect(dropped.map(({ count, stories }) => [count, stories.at(-1).place])).toEqual([
    [3000, 'line 3000'],
    [1, 'line 3001'],
  ]);
});
