import { expect } from './browser.ts';

/** `scope` is the page that adds an article, or the dialog that updates one. */
export function writeArticleText(scope, text) {
  return textBox(scope).fill(text);
}

export function expectArticleText(scope, text) {
  return expect(textBox(scope)).toHaveText(text);
}

/** The editor, and not the plain box that stands in while its script loads. */
export function textBox(scope) {
  return scope
    .getByRole('textbox', { name: /^(Article )?Description$/ })
    .and(scope.locator('[contenteditable]'));
}
