import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { comparedForm } from '#contract/blocks/compared-form.ts';
import { elementsIn } from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { beforeCut } from '#server/features/base/markup/cut.ts';
import { htmlFor, plainTextOf, sanitise } from '#server/features/base/markup/html.ts';
import { HtmlProse } from '#web/ui/prose.tsx';
import { diceFor } from '../generators/dice.ts';
import { someMarkup } from '../generators/markup.ts';
import { everyBlock, storedBlocks } from '../support/every-block.ts';
import { hostileBlocks } from '../support/hostile-html.ts';
import { isWholeMatrix } from '../support/matrix.ts';

const address = 'https://paper.example/articles/a';
const story = { href: '/articles/the-wall', path: '/articles/new', articleTitle: 'New', standfirst: '' };
const away = { address, linked: { stories: [{ ...story, articleImage: null }] } };
const page = (html) => renderToStaticMarkup(createElement(HtmlProse, { html, linked: away.linked }));
const hostile = fc.sample(hostileBlocks, { seed: 2, numRuns: isWholeMatrix ? 3000 : 250 });
const mark = (number) => `<sup><a id="r${number}" href="#n${number}">${number}</a></sup>`;
const note = (number, words) => `<li id="n${number}">${words} <a href="#r${number}">↩</a></li>`;
const notes = (...items) => `<ol data-block="footnotes">${items.join('')}</ol>`;

test('the sanitiser keeps every block as it is', () => {
  expect(sanitise(everyBlock)).toBe(everyBlock);
});

test.each([
  ['<p data-block="embed" id="a b" dir="up">x</p>', '<p>x</p>'],
  ['<figure data-block="pull" data-width="9">x</figure>', '<figure>x</figure>'],
  ['<ol type="disc" start="x" reversed="no"></ol>', '<ol reversed></ol>'],
  ['<pre data-language="a b"></pre><hr data-cut="x" id="a">', '<pre></pre><hr data-cut />'],
  ['<aside><p>x</p></aside><p>y</p>', '<p>x</p><p>y</p>'],
  ['<h1 id="a"><b id="b">x</b></h1>', '<h2 id="a"><strong>x</strong></h2>'],
  ['<li data-note="1"><a data-mark="1" name="a">x</a></li>', '<li><a>x</a></li>'],
])('the sanitiser makes %s into %s', (sent, kept) => {
  expect(sanitise(sent)).toBe(kept);
});

test('what was sanitised changes no more, and is written from its tree as it was stored', () => {
  const dice = diceFor('idempotent');
  for (const body of [...hostile, ...dice.some(200, 200, () => someMarkup(dice, 4))]) {
    const stored = sanitise(body);
    expect(sanitise(stored), body).toBe(stored);
    expect(htmlOf(parseOnServer(stored)), body).toBe(stored);
  }
});

test('no form of any body runs script, frames an unlisted host or takes an id of the page', () => {
  for (const stored of hostile.map((body) => sanitise(body))) {
    const forms = [page(stored), htmlFor('feed', stored, away), htmlFor('mail', stored, away)];
    const elements = forms.flatMap((html) => elementsIn(parseOnServer(html)));
    const faults = elements.flatMap(({ tag, attributes }) => [
      ...(/^(script|style|iframe|object|embed|base|meta|form)$/.test(tag) ? [tag] : []),
      ...Object.keys(attributes).filter((name) => /^(on|srcdoc|autoplay|data-island)/.test(name)),
      ...[attributes.href, attributes.src].filter(
        (to) =>
          to && URL.canParse(to, address) && !/^(https?|mailto|tel|about):/.test(new URL(to, address).href),
      ),
      ...[attributes.src, attributes['data-frame']].filter(
        (to) =>
          to && !/^(audio|video)$/.test(tag) && new URL(to, address).hostname.endsWith('unlisted.example'),
      ),
      ...(/^(audio|video)$/.test(tag) && attributes.preload !== 'none' ? [tag] : []),
    ]);
    expect(faults, stored).toEqual([]);
    const ids = elements.flatMap(({ attributes }) => attributes.id ?? []);
    expect(ids, stored).toEqual([...new Set(ids)]);
    expect(
      ids.filter((id) => !/^(at-|_R)/.test(id)),
      stored,
    ).toEqual([]);
  }
});

test.each([
  [
    'pullQuote',
    '<blockquote><p>It held</p><p><cite>The engineer</cite></p></blockquote>',
    'It held\n\nThe engineer',
  ],
  [
    'factBox',
    '<div><hr /><h3>In figures</h3><ul><li>Four piers</li></ul><hr /></div>',
    'In figures\n\nFour piers',
  ],
  ['relatedStory', '<p><a href="https://paper.example/articles/new">Related: New</a></p>', ''],
  ['button', '<p><a href="https://example.com/vote"><strong>Vote</strong></a></p>', 'Vote'],
  ['code', '<pre><code>if (a &lt; b) {\n  go();\n}</code></pre>', 'if (a < b) {\ngo();\n}'],
  [
    'anchors',
    `<h2>Plans</h2><p>See <a href="${address}#at-content">the plans</a>.</p>`,
    'Plans\n\nSee the plans.',
  ],
  [
    'gallery',
    `<figure>${['One', 'Two'].map((alt) => `<figure><img src="https://paper.example/api/avatars/A" alt="${alt}" /></figure>`).join('')}<figcaption>Both</figcaption></figure>`,
    'Both',
  ],
  ['embed', storedBlocks.embed.replace(' data-block="embed"', ''), 'The launch\n\nAbout the embed'],
  [
    'audio',
    storedBlocks.audio.replace(' data-block="audio"', '').replace('</a>', '</a> (at files.example.com)'),
    'The bell\n\nAbout the audio',
  ],
  ['listStyle', storedBlocks.listStyle, 'Third\nSecond'],
  [
    'footnotes',
    '<p>It cost more.<sup>[1]</sup></p><hr /><ol><li>By <em>half</em>. </li></ol>',
    'It cost more.[1]\n\n[1] By half.',
  ],
])('%s has a form for feeds and one in plain text', (name, feed, text) => {
  expect(htmlFor('feed', storedBlocks[name], away)).toBe(feed);
  expect(plainTextOf(storedBlocks[name])).toBe(text);
});

test('mail differs from a feed in its pictures, buttons and code', () => {
  const { pullQuote, factBox, relatedStory, footnotes, button, code } = storedBlocks;
  const same = pullQuote + factBox + relatedStory + footnotes;
  expect(htmlFor('mail', same, away)).toBe(htmlFor('feed', same, away));
  const upload = '/pictures/abcdefghij0123456789';
  const mail = htmlFor('mail', `<img src="${upload}/500x300.webp" alt="" />${button}${code}`, away);
  expect(mail).toContain(`<img src="https://paper.example${upload}/card.jpg" alt="" style="max-width:100%`);
  expect(mail).toMatch(/vote" style="display:inline-block.*>Vote<.*<pre style="white-space:pre-wrap">/);
});

test('a teaser quotes only the running text', () => {
  const { code, anchors, direction, listStyle, ...others } = storedBlocks;
  expect(plainTextOf(Object.values(others).join(''), 'prose')).toBe('It cost more.');
});

test('the desk is told of every block, so that none can be slipped in under the same words', () => {
  for (const [name, html] of Object.entries(storedBlocks)) {
    if (name !== 'anchors') expect(comparedForm(blocksOf(parseOnServer(html))), name).not.toEqual([]);
  }
  expect(comparedForm(blocksOf(parseOnServer(storedBlocks.button)))).toEqual([
    'Button: “Vote” to https://example.com/vote',
  ]);
});

test('a button names the host that it leads to, and only a story of the paper looks like one', () => {
  expect(page(storedBlocks.button)).toContain('>example.com</bdi>');
  expect(page('<p data-block="button"><a href="/subscriptions">Join</a></p>')).not.toContain('<bdi');
  expect(page('<p data-block="related"><a href="https://example.com/articles/the-wall">x</a></p>')).toContain(
    '<p><a href="https://example.com/articles/the-wall">x</a></p>',
  );
});

test('a block hides no words from the page that a feed or a search would show', () => {
  for (const name of ['embed', 'document', 'relatedStory', 'button']) {
    expect(page(storedBlocks[name].replace('</a>', '</a>Stowaway')), name).toContain('Stowaway');
  }
});

test('notes are numbered as they stand, and each leads back to its first mark', () => {
  const html = page(
    `<p>${mark(7)}${mark(3)}${mark(7)}</p>${notes(note(7, 'Seven'), '<li id="n3">Three</li>')}`,
  );
  const links = elementsIn(parseOnServer(html)).filter(({ tag }) => tag === 'a');
  expect(links.map(({ attributes }) => [attributes['aria-label'], attributes.href, attributes.id])).toEqual([
    ['Footnote 1', '#at-n7', 'at-r7'],
    ['Footnote 2', '#at-n3', 'at-r3'],
    ['Footnote 1', '#at-n7', undefined],
    ['Back to the text at footnote 1', '#at-r7', undefined],
    ['Back to the text at footnote 2', '#at-r3', undefined],
  ]);
});

test('every heading has an anchor of its own, which links in the text find', () => {
  const html = page(
    '<h2>It’s over</h2><h3>It’s over</h3><h2>港</h2><p><a href="#%E6%B8%AF">x</a><a href="#reviews">y</a></p>',
  );
  expect(html.match(/(?<=id=")[^"]+/g)).toEqual(['at-its-over', 'at-its-over-2', 'at-港']);
  expect(html).toContain('<a href="#at-港">x</a><a href="#reviews">y</a>');
});

test('what stands before the cut has no mark, note or link that leads past it', () => {
  const rest = `<hr data-cut /><h2 id="end">End${mark(2)}</h2>`;
  const start = `<p>One${mark(1)} <a href="#end">two</a></p>`;
  const both = notes(note(1, 'Open'), note(2, 'Secret'));
  expect(beforeCut(start + rest + both)).toBe('<p>One two</p>');
  expect(beforeCut(start + both + rest)).toBe(`<p>One${mark(1)} two</p>${notes(note(1, 'Open'))}`);
});

// A cost that grew with the square of the length would take minutes.
test
  .runIf(isWholeMatrix)
  .each([
    '<h2>a</h2>',
    '<p id="a"><a href="#a">a</a></p>',
    `<aside>${mark(1)}</aside>`,
    storedBlocks.footnotes,
    storedBlocks.gallery,
    '<ol data-block="footnotes"><li>'.repeat(20) + mark(1) + '</li></ol>'.repeat(20),
  ])(
  '2 MB of %s is cleaned, cut and shown',
  (piece) => {
    const stored = sanitise(`${piece.repeat(2_000_000 / piece.length)}<hr data-cut>`);
    for (const form of [
      beforeCut(stored),
      plainTextOf(stored),
      htmlFor('feed', stored, away),
      page(stored),
    ]) {
      expect(form.length).toBeGreaterThan(1000);
    }
  },
  30_000,
);
