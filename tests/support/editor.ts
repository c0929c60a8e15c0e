import { expect, visit } from './browser.ts';

/** The editor's text box once its script has arrived, in a page or a dialog. */
export async function editorIn(scope) {
  const box = scope.locator('[contenteditable=true][role=textbox]');
  await expect(box).toBeVisible();
  return box;
}

/** Opens the author's newest article for updating. */
export async function reopen(page) {
  await visit(page, '/myArticles');
  await page.getByRole('button', { name: 'Update', exact: true }).first().click();
  return editorIn(page.getByRole('dialog'));
}

/** The same dialog for an editor, whom My Articles leads to the story editor. */
export async function reopenAtDesk(page) {
  await visit(page, '/dashboard/allArticles');
  await page.getByRole('button', { name: 'Edit', exact: true }).first().click();
  return editorIn(page.getByRole('dialog'));
}

export async function update(page) {
  await page.getByRole('button', { name: 'Update Article' }).click();
  await expect(page.getByText('Updated successfully!')).toBeVisible();
}

/** Pastes HTML, plain text or a file as `pictureFile` gives it. With `drop`, drops them instead. */
export function paste(box, { html, text, file, drop = false }) {
  const bytes = file && [...file.buffer];
  return box.evaluate(
    (element, { html, text, bytes, name, drop }) => {
      const data = new DataTransfer();
      if (html) data.setData('text/html', html);
      if (text) data.setData('text/plain', text);
      if (bytes) data.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/jpeg' }));
      element.firstElementChild.scrollIntoView({ block: 'center' });
      const { x, y } = element.firstElementChild.getBoundingClientRect();
      const init = { bubbles: true, cancelable: true };
      element.dispatchEvent(
        drop
          ? new DragEvent('drop', { ...init, dataTransfer: data, clientX: x + 1, clientY: y + 5 })
          : new ClipboardEvent('paste', { ...init, clipboardData: data }),
      );
    },
    { html, text, bytes, name: file?.name, drop },
  );
}
