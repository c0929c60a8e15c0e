import { diceFor, isLongRun } from '../generators/dice.ts';
import { someMarkup } from '../generators/markup.ts';
import { expect, test } from '../support/browser.ts';
import { paste, reopen } from '../support/editor.ts';

const strayTableParts = [
  '<!-- <tr><td>old</td></tr> -->',
  '<math><tr>x</tr></math>',
  '<math><td>x</td></math>',
];

test('any pasted markup gives a document that the editor allows, and keeps its words', async ({
  site,
  open,
}) => {
  if (isLongRun) test.setTimeout(600_000);
  const dice = diceFor('paste');
  const writer = await site.member();
  await site.submit(writer);
  const box = await reopen(await open(writer));
  const generated = Array.from({ length: isLongRun ? 300 : 10 }, () => someMarkup(dice));
  for (const [number, markup] of [...strayTableParts, ...generated].entries()) {
    // A picture's address would be fetched, and the test has no host to offer.
    const html = `<p>Paste ${number}.</p>${markup}`.replaceAll(/src='(https:)?\/\//g, "src='/");
    await box.evaluate(({ editor }) => void editor.commands.clearContent());
    await paste(box, { html });
    const text = await box.evaluate(({ editor }) => (editor.state.doc.check(), editor.getText()));
    expect(text, html).toContain(`Paste ${number}.`);
  }
});
