import fc from 'fast-check';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { reopen, reopenAtDesk, update } from '../support/editor.ts';
import { editorDocument } from '../support/editor-documents.ts';
import { everyBlock } from '../support/every-block.ts';
import { hostileBlocks, hostileHtml } from '../support/hostile-html.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { publisherName } from '../support/newsroom.ts';

function make({ editor }, { blocks, media, edits }) {
  editor.commands.setContent({ type: 'doc', content: blocks }, { errorOnInvalidContent: true });
  editor.commands.insertContentAt(editor.state.doc.firstChild.nodeSize, media.join(''));
  for (const { command, at, length } of edits) {
    const { doc, selection, tr } = editor.state;
    const place = (offset) => {
      const found = doc.resolve(
        Math.min(Math.floor((doc.content.size * at) / 100) + offset, doc.content.size),
      );
      // No caret stands within a character.
      return /^[\uDC00-\uDFFF]/.test(found.nodeAfter?.text ?? '') ? doc.resolve(found.pos + 1) : found;
    };
    const TextSelection = selection.constructor.atStart(
      editor.schema.topNodeType.createAndFill(),
    ).constructor;
    editor.view.dispatch(tr.setSelection(TextSelection.between(place(0), place(length))));
    editor.commands[command]();
  }
  editor.commands.insertContentAt(editor.state.doc.content.size, '<p>The end.</p>');
}

const documentIn = (box) => box.evaluate(({ editor }) => JSON.stringify(editor.getJSON(), null, 1));

test('any document that the editor can make is saved and reopened unchanged', async ({ site, open }) => {
  const writer = await site.member();
  await site.submit(writer);
  const page = await open(writer);
  let box = await reopen(page);
  await fc.assert(
    fc.asyncProperty(editorDocument, async (plan) => {
      await box.evaluate(make, plan);
      const made = await documentIn(box);
      await update(page);
      box = await reopen(page);
      expect(await documentIn(box)).toBe(made);
    }),
    { seed: 5, numRuns: isWholeMatrix ? 12 : 3, endOnFailure: true },
  );
});

test('every stored block can be edited in the contribute form, and comes back as it was', async ({
  site,
  open,
}) => {
  const writer = await site.member();
  await site.submit(writer, { articleBody: `<p>Start</p>${everyBlock}` });
  const page = await open(writer);
  const box = await reopen(page);
  await expect(box).not.toContainText('This part is kept as it is');
  await expect(box.locator('#content')).toHaveCount(0);
  await box.evaluate(({ editor }) => editor.commands.insertContentAt(1, 'A '));
  await update(page);
  const { articleBody } = ok(await writer.get('/myArticles'))[0];
  expect(parseOnServer(articleBody)).toEqual(parseOnServer(`<p>A Start</p>${everyBlock}`));
});

function dangersIn(html) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const inText = [...page.querySelectorAll('main .prose *')];
  const isHarmless = /^(p|a|img|div|table|tbody|tr|td|ol|ul|pre|figure)$/;
  return [
    ...(inText.length === 0 ? ['no text'] : []),
    ...inText.map(({ localName }) => localName).filter((tag) => !isHarmless.test(tag)),
    ...inText
      .flatMap((element) => element.getAttributeNames())
      .filter((name) => /^(on|style|srcdoc|xlink)/.test(name)),
    ...inText
      .map(
        (element) =>
          URL.parse(element.getAttribute('href') ?? element.getAttribute('src') ?? '', location.href)
            ?.protocol,
      )
      .filter((scheme) => scheme && !/^(https?|mailto|tel):$/.test(scheme)),
  ];
}

test('no HTML sent to the API can run script in a page, even without the content security policy', async ({
  site,
  open,
}) => {
  const id = await site.publish();
  const page = await open(site.admin, '/', { bypassCSP: true });
  const stored = [];
  await fc.assert(
    fc.asyncProperty(hostileHtml, async (articleBody) => {
      ok(await site.admin.patch(`/myArticles/${id}`, { articleBody, publisherName }));
      stored.push(ok(await site.admin.get('/myArticles'))[0].articleBody);
      const html = await (await fetch(`${site.url}/articlesDetails/${id}`)).text();
      expect(await page.evaluate(dangersIn, html)).toEqual([]);
    }),
    { seed: 5, numRuns: isWholeMatrix ? 80 : 20 },
  );

  const blocks = fc.sample(hostileBlocks, { seed: 5, numRuns: 5 });
  ok(
    await site.admin.patch(`/myArticles/${id}`, {
      articleBody: [...stored, ...blocks].join(''),
      publisherName,
    }),
  );
  await visit(page, `/articlesDetails/${id}`);
  const ids = await page.locator('[id]').evaluateAll((elements) => elements.map((element) => element.id));
  expect(ids).toEqual([...new Set(ids)]);
  expect(await page.evaluate(() => globalThis.hasRun)).toBeUndefined();
  await expect(await reopenAtDesk(page)).toContainText('Words');
  expect(await page.evaluate(() => globalThis.hasRun)).toBeUndefined();
});
