import { editorIn } from './editor.ts';

export const marksIn = (page) => page.locator('mark[data-passage]');
export const marginOf = (page) => page.getByRole('region', { name: 'Margin comments' });

/** Has the page save and look for news now, as it would within seconds. */
export const nudge = (page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

/** Selects the last place where the story has these words. */
export async function selectWords(page, words) {
  await (
    await editorIn(page)
  ).evaluate(({ editor }, sought) => {
    editor.state.doc.descendants((node, start) => {
      const from = start + (node.text?.lastIndexOf(sought) ?? -1);
      if (from >= start) editor.commands.setTextSelection({ from, to: from + sought.length });
    });
    editor.view.focus();
  }, words);
}
