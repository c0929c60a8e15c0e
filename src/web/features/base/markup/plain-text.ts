import { paragraphsIn } from '#contract/plain-text.ts';

/** Each line of plain text becomes a paragraph, as on the article page. */
export function htmlOfPlainText(text: string): string {
  return paragraphsIn(text)
    .map((line) => `<p>${line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</p>`)
    .join('');
}

/** Undefined where the HTML holds more than plain paragraphs. */
export function plainTextOfParagraphs(html: string): string | undefined {
  if (/<(?!\/?p>)/.test(html)) return undefined;
  return html
    .replaceAll('</p><p>', '\n\n')
    .replace(/<\/?p>/g, '')
    .replaceAll('&nbsp;', '\u00A0')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}
