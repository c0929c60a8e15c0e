const blockNames =
  'table|thead|tbody|tfoot|tr|td|th|caption|div|dl|dd|dt|ul|ol|li|blockquote|address|p|h[1-6]|hr|section|article|aside|header|footer|figure|figcaption|details|summary|form';
/** Preformatted text, whose line breaks are its own, or any block's tag. */
const boundary = new RegExp(`<pre\\b[^]*?(?:</pre>|$)|<(/?)(${blockNames})\\b[^<>]*>`, 'gi');
const unseen = /<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1>|$)/gi;
const holdsOneLine = /^(?:li|td|th|dt|caption|figcaption|summary|h[1-6])$/i;

/** The classic editor stores no paragraphs: a blank line parts them, and a single line break is a `<br>`. */
export function addParagraphs(content: string): string {
  const html = content.replace(unseen, '');
  let done = '';
  let position = 0;
  let isInLine = false;
  for (const { 0: tag, 1: closes, 2: name = '', index } of html.matchAll(boundary)) {
    done += withBreaks(html.slice(position, index), isInLine) + tag;
    position = index + tag.length;
    if (name) isInLine = !closes && holdsOneLine.test(name);
  }
  return done + withBreaks(html.slice(position), isInLine);
}

function withBreaks(text: string, isInLine: boolean): string {
  const paragraphs = text
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replaceAll('\n', ' '))
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/(?:<br\s*\/?>)?\n/gi, '<br>'))
    .filter(Boolean);
  if (paragraphs.length <= 1 && isInLine) return paragraphs.join('');
  return paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('');
}
