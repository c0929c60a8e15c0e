import { readFileSync } from 'node:fs';
import { expect, pictureFile, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { paste, reopen, update } from '../support/editor.ts';
import { hasSamples, samples } from '../support/real-samples.ts';

/** Gives a function that pastes over an article's text, saves, and tells what was stored. */
async function pasting(site, open) {
  const writer = await site.member();
  await site.submit(writer);
  const page = await open(writer);
  return async (clipboard, beforeSaving) => {
    const box = await reopen(page);
    await box.press('ControlOrMeta+a');
    await box.press('Backspace');
    await paste(box, clipboard);
    await beforeSaving?.(box);
    await update(page);
    return ok(await writer.get('/myArticles'))[0].articleBody;
  };
}

const wordItem = (level, marker, words) =>
  `<p class=MsoListParagraph style='mso-list:l1 level${level} lfo2'><![if !supportLists]><span><span
style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;
const word = `<html><head><style>p.MsoNormal {margin:0}</style></head><body><!--StartFragment-->
<h1>Tides<o:p></o:p></h1><p class=MsoNormal><b style='mso-bidi-font-weight:normal'>High</b> <span
style='color:red'>at\nnoon</span><span class=msoDel><del> or so</del></span></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem(1, '2.', 'Moor')}${wordItem(2, 'o', '<i>Bow</i>')}${wordItem(1, '3.', 'Pay')}<!--EndFragment--></body></html>`;

const run = (words, style = '') =>
  `<span style="font-size:11pt;font-weight:400;font-style:normal;text-decoration:none;vertical-align:baseline;white-space:pre-wrap;${style}">${words}</span>`;
const googleDocs = (picture) =>
  `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2 dir="ltr">${run('Fares')}</h2>` +
  `<p dir="ltr">${run('Plain ')}${run('bold', 'font-weight:700')}${run(' ')}${run('italic', 'font-style:italic')}` +
  `${run('gone', 'text-decoration:line-through')}${run(run('2', 'vertical-align:super'))}` +
  `<a href="https://www.google.com/url?q=https://example.com/&amp;sa=D">${run('link', 'text-decoration:underline')}</a></p><br>` +
  `<ul><li style="font-weight:700"><p>${run('Adults')}</p></li><ul><li><p>${run('Return')}</p></li></ul></ul>` +
  `<p>${run(`<img alt="Ferry" src="data:image/jpeg;base64,${picture.toString('base64')}">`)}</p></b><br class="Apple-interchange-newline">`;

test('text from Word and Google Docs keeps its structure and the emphasis that the writer saw', async ({
  site,
  open,
}) => {
  const stored = await pasting(site, open);
  const file = await pictureFile(60, 40);
  expect(await stored({ html: word, file })).toBe(
    '<h2>Tides</h2><p><strong>High</strong> at noon</p><ol start="2"><li>Moor<ul><li><em>Bow</em></li></ul></li><li>Pay</li></ol>',
  );
  const fromGoogle = await stored({ html: googleDocs(file.buffer) }, (box) =>
    expect(box.getByRole('img', { name: 'Ferry' })).toBeVisible(),
  );
  expect(fromGoogle.replace(/\/pictures\/\w+/, '')).toBe(
    '<h2>Fares</h2><p>Plain <strong>bold</strong> <em>italic</em><s>gone</s><sup>2</sup><a href="https://example.com/">link</a></p>' +
      '<ul><li>Adults<ul><li>Return</li></ul></li></ul><figure><img src="/60x40.webp" alt="Ferry" /></figure>',
  );
});

test(
  'what Word really puts on the clipboard gives real lists and tables',
  { tag: '@matrix' },
  async ({ site, open }) => {
    test.skip(!hasSamples, 'The sample files are not on this machine.');
    const stored = await pasting(site, open);
    const sample = (name) => ({ html: readFileSync(`${samples}/word-paste/${name}.html`, 'utf8') });

    expect(await stored(sample('unordered-list-with-sublists'))).toBe(
      '<ul><li>LE 1</li><li>LE 2<ul><li>LE 2.1</li><li>LE 2.2<ul><li>LE 2.2.1</li><li>LE 2.2.1</li></ul></li><li>LE 2.3</li></ul></li><li>LE 3</li></ul>',
    );
    expect(await stored(sample('ordered-list-start-offset'))).toBe(
      '<ol start="4"><li>LE 1</li><li>LE 2</li><li>LE 3</li></ol>',
    );
    const whole = await stored(sample('table-lists'), async (box) => {
      await expect(box).toContainText('A picture stood here');
      await box.getByRole('button', { name: 'Remove picture' }).click();
    });
    expect(whole).not.toMatch(/●|mso|style=|class=|<span|<p><\/p>|file:/i);
    expect(whole).toContain('<ul><li><strong>Bold</strong> text is used');
    expect(whole).toContain('<tr><td>Feature</td><td>Description</td><td>Example</td></tr>');
    expect(['<ul>', '<li>', '<tr>'].map((tag) => whole.split(tag).length - 1)).toEqual([4, 13, 6]);
  },
);
