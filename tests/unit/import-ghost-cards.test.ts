import { expect, test } from 'vitest';
import { ghostContent } from '#server/features/operations/import/ghost/ghost-content.ts';
import { blockOf, converted, linkTo } from '../support/converted.ts';
import { fileOf, ghostExport, itemsIn } from '../support/import-files.ts';

const at = (name) => `https://a.example/${name}`;
const img = (name, alt = '') => `<img src="${at(name)}" alt="${alt}" />`;
const figure = (name) => `<figure>${img(name)}</figure>`;
const button = (label) => `<p data-block="button"><a href="${at('go')}">${label}</a></p>`;
const facts = (html) => `<aside data-block="facts">${html}</aside>`;
const icon = '<svg viewBox="0 0 24 24"><title>icon</title><path d="M0 0"></path></svg>';
const card = (name, html, tag = 'div', more = '') =>
  `<${tag} class="kg-card ${name}"${more}>${html}</${tag}>`;
const part = (name, html) => `<div class="kg-${name}">${html}</div>`;
const caption = '<figcaption><span style="white-space: pre-wrap;">At dawn</span></figcaption>';
const captioned = (name, html) => card(`${name} kg-card-hascaption`, html + caption, 'figure');
const atDawn = '<figcaption>At dawn</figcaption>';
const bookmark = (href) =>
  captioned(
    'kg-bookmark-card',
    `<a class="kg-bookmark-container" href="${href}">${part('bookmark-title', 'A &lt;b&gt;')}${part('bookmark-description', 'About')}${part('bookmark-metadata', `${img('icon.png')}<span class="kg-bookmark-author">The Post</span>`)}${part('bookmark-thumbnail', img('t.jpg'))}</a>`,
  );
const file = (name) =>
  card(
    'kg-file-card',
    `<a class="kg-file-card-container" href="${at(name)}" download="">${part('file-card-title', 'Minutes')}${part('file-card-caption', 'Of May')}${part('file-card-filename', name)}${part('file-card-filesize', '1 KB')}${icon}</a>`,
  );
const markdown = (note) =>
  `<p>Fact<sup class="footnote-ref"><a href="#fn1" id="fnref1">[1]</a></sup></p>\n<hr class="footnotes-sep">\n<section class="footnotes">\n<ol class="footnotes-list"><li id="fn1" class="footnote-item"><p>${note} <a href="#fnref1" class="footnote-backref">↩︎</a></p></li></ol></section>`;
const noted = (id, note, back = '↩︎') =>
  `<p>Fact<sup><a id="fnref${id}" href="#fn${id}">1</a></sup></p><ol data-block="footnotes"><li id="fn${id}"><p>${note} <a href="#fnref${id}">${back}</a></p></li></ol>`;

test.each([
  [
    'a wide picture',
    captioned('kg-image-card kg-width-wide', img('1.jpg', 'Quay')),
    `<figure data-width="wide">${img('1.jpg', 'Quay')}${atDawn}</figure>`,
  ],
  [
    'a full picture that is a link',
    card('kg-image-card kg-width-full', `<a href="${at('go')}">${img('1.jpg')}</a>`, 'figure'),
    `<figure data-width="full"><a href="${at('go')}">${img('1.jpg')}</a></figure>`,
  ],
  [
    'a wide picture of Ghost 1',
    `<figure class="kg-image-card"><img src="${at('1.jpg')}" class="kg-image kg-image-wide">${caption}</figure>`,
    `<figure data-width="wide">${img('1.jpg')}${atDawn}</figure>`,
  ],
  [
    'a gallery',
    captioned(
      'kg-gallery-card kg-width-wide',
      part(
        'gallery-container',
        part('gallery-row', part('gallery-image', img('1.jpg')) + part('gallery-image', img('2.jpg'))),
      ),
    ),
    `<figure data-block="gallery">${figure('1.jpg')}${figure('2.jpg')}${atDawn}</figure>`,
  ],
  [
    'before and after',
    captioned(
      'kg-before-after-card',
      `${part('before-after-card-image-after', img('2.jpg'))}${part('before-after-card-image-before', img('1.jpg'))}<input type="range">`,
    ),
    `<figure data-block="gallery">${figure('1.jpg')}${figure('2.jpg')}${atDawn}</figure>`,
    ['At dawn'],
  ],
  [
    'an embed',
    captioned(
      'kg-embed-card',
      '<iframe src="https://player.vimeo.com/video/12?app_id=1" title="Tide"></iframe>',
    ),
    blockOf('embed', 'https://vimeo.com/12', 'Tide', 'At dawn'),
  ],
  [
    'a post on X',
    card(
      'kg-embed-card',
      '<blockquote class="twitter-tweet"><p>Said</p><a href="https://x.com/a/status/1">May</a></blockquote><script src="https://platform.twitter.com/widgets.js"></script>',
      'figure',
    ),
    `<blockquote><p>Said</p>${linkTo('https://x.com/a/status/1', 'May')}</blockquote>`,
    ['https://x.com/a/status/1'],
  ],
  [
    'an NFT',
    card(
      'kg-embed-card kg-nft-card',
      `<a href="${at('go')}">${img('1.jpg')}<h4 class="kg-nft-title"> Ape </h4>${img('logo.png')}${part('nft-creator', 'By the desk')}</a>`,
      'figure',
    ),
    `${figure('1.jpg')}<p><a href="${at('go')}">Ape</a><br />By the desk</p>`,
  ],
  [
    'a bookmark',
    bookmark(at('go')),
    `<p><a href="${at('go')}">A &lt;b&gt;</a><br />About · The Post</p><p><em>At dawn</em></p>`,
    [at('t.jpg')],
  ],
  [
    'a bookmark of another post',
    bookmark('__GHOST_URL__/sample-1/'),
    '<p data-block="related"><a href="/sample-1/">A &lt;b&gt;</a></p><p><em>At dawn</em></p>',
  ],
  ['a button', card('kg-button-card', `<a href="${at('go')}" class="kg-btn">Go</a>`), button('Go')],
  ['a PDF', file('a.pdf'), blockOf('document', at('a.pdf'), 'Minutes', 'Of May')],
  [
    'another file',
    file('a.xlsx'),
    `<p><a href="${at('a.xlsx')}">Minutes</a><br />Of May</p>`,
    [at('a.xlsx')],
  ],
  [
    'audio',
    card(
      'kg-audio-card',
      `<img src="${at('t.jpg')}" alt="audio-thumbnail">${icon}<audio src="${at('a.mp3')}"></audio>${part('audio-title', 'Talk')}<span>0:00</span><button>1×</button>`,
    ),
    blockOf('audio', at('a.mp3'), 'Talk'),
    [at('t.jpg')],
  ],
  [
    'video',
    captioned(
      'kg-video-card',
      `<video src="${at('a.mp4')}" poster="${at('spacer.png')}" style="background: transparent url('${at('t.jpg')}') 50% 50% / cover no-repeat;"></video><button>${icon}</button><span>0:00</span>`,
    ),
    blockOf('video', at('a.mp4'), 'a.mp4', 'At dawn'),
    [at('t.jpg')],
  ],
  [
    'a callout',
    card('kg-callout-card', part('callout-emoji', '💡') + part('callout-text', 'A <b>tip</b>')),
    facts('<p>💡 A <strong>tip</strong></p>'),
  ],
  [
    'a toggle',
    card(
      'kg-toggle-card',
      `<h4 class="kg-toggle-heading-text">Why?</h4><button>${icon}</button>${part('toggle-content', '<p>Because.</p>')}`,
    ),
    '<h4>Why?</h4><p>Because.</p>',
  ],
  [
    'a header',
    card(
      'kg-header-card kg-v2 kg-width-full',
      `<picture>${img('1.jpg')}</picture><h2 id="two">Part two</h2><p class="kg-header-card-subheading">More</p><a href="${at('go')}" class="kg-header-card-button">Go</a>`,
    ),
    `<figure data-width="full">${img('1.jpg')}</figure><h2 id="two">Part two</h2><p>More</p>${button('Go')}`,
  ],
  [
    'headers of the first version',
    ['image', 'dark']
      .map((style) =>
        card(
          `kg-header-card kg-style-${style}`,
          '<h3 class="kg-header-card-subheader">More</h3>',
          'div',
          ` data-kg-background-image="${at('1.jpg')}"`,
        ),
      )
      .join(''),
    `${figure('1.jpg')}<p>More</p><p>More</p>`,
  ],
  [
    'a product',
    card(
      'kg-product-card',
      `${img('1.jpg')}<h4 class="kg-product-card-title">Oar</h4><span class="kg-product-card-rating-active kg-product-card-rating-star">${icon}</span><span class=" kg-product-card-rating-star">${icon}</span>${part('product-card-description', '<p>Long</p>')}<a href="${at('go')}" class="kg-product-card-button"><span>Buy</span></a>`,
    ),
    figure('1.jpg') + facts('<h4>Oar</h4><p>★☆</p><p>Long</p>') + button('Buy'),
  ],
  [
    'a call to action',
    card(
      'kg-cta-card',
      `${part('cta-sponsor-label', '\n  Sponsored\n')}${img('1.jpg', 'CTA Image')}${part('cta-text', '<p>Sail</p>')}<a href="${at('go')}" class="kg-cta-button ">\n Book\n</a>`,
    ),
    figure('1.jpg') + facts('<h4>Sponsored</h4><p>Sail</p>') + button('Book'),
  ],
  [
    'code',
    captioned('kg-code-card', '<pre><code class="language-js">if (a &lt; b)\n  go();</code></pre>'),
    '<pre data-language="js"><code>if (a &lt; b)\n  go();</code></pre><p><em>At dawn</em></p>',
  ],
  [
    'quotations',
    '<blockquote>Said</blockquote><hr><blockquote class="kg-blockquote-alt">Loud</blockquote>',
    '<blockquote><p>Said</p></blockquote><hr /><blockquote data-block="pull"><p>Loud</p></blockquote>',
  ],
  [
    'HTML',
    `<!--kg-card-begin: html--><ol type="a" dir="rtl"><li>One</li></ol><iframe src="${at('m')}"></iframe><!--kg-card-end: html-->`,
    `<ol type="a" dir="rtl"><li>One</li></ol>${linkTo(at('m'))}`,
    [at('m')],
  ],
  ['two Markdown cards with footnotes', markdown('A') + markdown('B'), noted('1', 'A') + noted('1-2', 'B')],
  [
    'footnotes of Ghost 0.x',
    '<p>Fact<sup id="fnref:1"><a href="#fn:1" rel="footnote">1</a></sup></p><div class="footnotes"><ol><li class="footnote" id="fn:1"><p>A <a href="#fnref:1">↩</a></p></li></ol></div>',
    '<p id="fnref:1">Fact<sup><a href="#fn:1">1</a></sup></p><ol data-block="footnotes"><li id="fn:1"><p>A <a href="#fnref:1">↩</a></p></li></ol>',
  ],
  [
    'signing up',
    `${card('kg-signup-card', '<h2>Letters</h2><form><button>Join</button></form>')}${card('kg-button-card', '<a href="#/portal/signup">Pay</a>')}<p>Or <a href="__GHOST_URL__/#/portal">give</a></p>`,
    '<p>Or give</p>',
    ['Letters', 'Pay', 'give'],
  ],
  [
    'what Ghost filled in for each reader',
    card('kg-collection-card', '<h4 class="kg-collection-card-title">Latest</h4><p>Old</p>') +
      '<iframe data-src="https://partner.transistor.fm/ghost/embed/{uuid}"></iframe>',
    '',
    ['Latest', undefined],
  ],
])('Ghost’s card for %s', async (_, html, stored, dropped = []) => {
  const [story] = await itemsIn(fileOf(ghostExport([{ html }, {}])), ghostContent);
  expect(converted(story)).toEqual({ html: stored, dropped });
});
