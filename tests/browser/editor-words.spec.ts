import { readFileSync } from 'node:fs';
import { textBox } from '../support/article-text.ts';
import { expect, test } from '../support/browser.ts';
import { paste } from '../support/editor.ts';
import { hasSamples, samples } from '../support/real-samples.ts';

const same = (words) => [words, `<p>${words}</p>`];
const linked = (words, href) => [words, `<p><a href="${href}">${words}</a></p>`];

const typedOrPasted = [
  same('It ended.So we left'),
  same('report.zip and ASP.NET'),
  same('2 * 3 * 4'),
  same('a ** b ** c _ d _ e ~~ f ~~ g ` h ` i'),
  same('5 *3 = 15 or so * 2'),
  same('Mr. Mayor spoke'),
  same('A. Reader wrote'),
  ['*a* **b c** ~~d~~', '<p><em>a</em> <strong>b c</strong> <s>d</s></p>'],
  linked('https://example.com/a', 'https://example.com/a'),
  linked('www.example.com', 'https://www.example.com'),
  linked('desk@example.com', 'mailto:desk@example.com'),
  ['4. Tides', '<ol start="4"><li><p>Tides</p></li></ol>'],
];

const line = (words, attributes = '') =>
  `<p class="Paragraph" ${attributes}><span class="TextRun">${words}</span><span class="EOP">&nbsp;</span></p>`;
const heading = (level, words) =>
  `<div class="OutlineElement">${line(words, `role="heading" aria-level="${level}"`)}</div>`;
const list = (tag, id, level, start, ...items) =>
  `<div class="ListContainerWrapper"><${tag} start="${start}">${items
    .map((words) => `<li data-listid="${id}" data-aria-level="${level}">${line(words)}</li>`)
    .join('')}</${tag}></div>`;

const pastedHtml = [
  ['<p>41% **so far** and *final*, says __harbour__ ~~on~~ ASP.NET</p>'],
  [
    `<div>${heading(1, 'Council')}${heading(2, 'Agenda')}${list('ol', 1, 1, 3, 'Budget')}</div>` +
      `<div>${list('ul', 1, 2, 1, 'Roads', 'Parks')}${list('ol', 1, 1, 4, 'Votes')}` +
      `${line('Then lunch.')}${list('ol', 1, 1, 5, 'Close')}${list('ol', 2, 1, 1, 'Anew')}</div>`,
    '<h2>Council</h2><h3>Agenda</h3><ol start="3"><li><p>Budget</p><ul><li><p>Roads</p></li><li><p>Parks</p></li></ul></li>' +
      '<li><p>Votes</p></li></ol><p>Then lunch.</p><ol start="5"><li><p>Close</p></li></ol><ol><li><p>Anew</p></li></ol>',
  ],
];

if (hasSamples) {
  const sample = (name) => readFileSync(`${samples}/field/${name}.html`, 'utf8').trim();
  pastedHtml.push(
    [sample('paste-asterisks')],
    [
      sample('paste-word-online-list'),
      '<h2>Agenda</h2><ol><li><p>Budget</p><ol><li><p>Roads</p></li><li><p>Parks</p></li></ol></li><li><p>Elections</p></li></ol>',
    ],
  );
}

test(
  'the editor formats only what was meant as formatting, whether typed or pasted',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const page = await open(await site.member(), '/addArticles');
    const box = textBox(page);
    await box.click();
    async function markupAfter(writing) {
      await box.evaluate(({ editor }) => void editor.chain().clearContent().clearNodes().run());
      await writing();
      const html = await box.evaluate(({ editor }) => editor.getHTML());
      return html.replace(/(<p><\/p>)+$/, '').replace(/ (?=<\/p>)/, '');
    }

    for (const [text, markup] of typedOrPasted) {
      const type = async () => {
        // Only these characters can set off a rule, so the rest goes in at one stroke.
        for (const piece of `${text} `.split(/([ *_~`])/)) if (piece) await page.keyboard.insertText(piece);
      };
      expect.soft(await markupAfter(type), `typed: ${text}`).toBe(markup);
      expect.soft(await markupAfter(() => paste(box, { text })), `pasted: ${text}`).toBe(markup);
    }
    for (const [html, markup = html] of pastedHtml) {
      expect.soft(await markupAfter(() => paste(box, { html }))).toBe(markup);
    }
  },
);
