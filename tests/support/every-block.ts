const picture = (alt) => `<img src="/api/avatars/A" alt="${alt}" />`;
const linkFigure = (name, href, label) =>
  `<figure data-block="${name}"><a href="${href}">${label}</a><figcaption>About the ${name}</figcaption></figure>`;

/** Each kind of block as it is stored. */
export const storedBlocks = {
  widePicture: `<figure data-width="wide">${picture('Boats')}<figcaption>The quay</figcaption></figure>`,
  fullPicture: `<figure id="view" data-width="full">${picture('Sea')}</figure>`,
  gallery: `<figure data-block="gallery"><figure>${picture('One')}</figure><figure>${picture('Two')}</figure><figcaption>Both</figcaption></figure>`,
  embed: linkFigure('embed', 'https://www.youtube.com/watch?v=aaaaaaaaaaa', 'The launch'),
  document: linkFigure('document', 'https://files.example.com/minutes.pdf', 'Minutes'),
  audio: linkFigure('audio', 'https://files.example.com/bell.mp3', 'The bell'),
  video: linkFigure('video', 'https://files.example.com/tide.mp4', 'The tide'),
  pullQuote: '<blockquote data-block="pull"><p>It held</p><p><cite>The engineer</cite></p></blockquote>',
  factBox: '<aside data-block="facts"><h3>In figures</h3><ul><li>Four piers</li></ul></aside>',
  relatedStory: '<p data-block="related"><a href="/articles/the-wall">The wall</a></p>',
  button: '<p data-block="button"><a href="https://example.com/vote">Vote</a></p>',
  signUp: '<p data-block="signup"><a href="/newsletters?list=weekly">Get our letter</a></p>',
  code: '<pre data-language="js"><code>if (a &lt; b) {\n  go();\n}</code></pre>',
  anchors: '<h2 id="content">Plans</h2><p id="first">See <a id="up" href="#content">the plans</a>.</p>',
  direction:
    '<p dir="rtl">BBC ميناء</p><blockquote dir="ltr"><p>Left</p></blockquote><ul dir="rtl"><li id="one">One</li></ul>',
  listStyle: '<ol type="A" start="3" reversed><li>Third</li><li>Second</li></ol>',
  footnotes:
    '<p>It cost more.<sup><a id="r1" href="#n1">1</a></sup></p>' +
    '<ol data-block="footnotes"><li id="n1">By <em>half</em>. <a href="#r1">↩</a></li></ol>',
};

export const everyBlock = Object.values(storedBlocks).join('');
