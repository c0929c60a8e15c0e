import { escapeUTF8 as escape } from 'entities';

/** A blank line starts a paragraph, and any other line break is kept. */
export function textAsHtml(text: string): string {
  return escape(text)
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => `<p>${paragraph.trim().replaceAll('\n', '<br>')}</p>`)
    .join('');
}
