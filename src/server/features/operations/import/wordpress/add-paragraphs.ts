const blockNames =
  'table|thead|tbody|tfoot|tr|td|th|caption|div|dl|dd|dt|ul|ol|li|blockquote|address|p|h[1-6]|hr|section|article|aside|header|footer|figure|figcaption|details|summary|form';
/** Preformatted text, whose line breaks are its own, or any block's tag. */
const boundary = new RegExp(`<pre\\b[^]*?(?:</pre>|$)|<(/?)(${blockNames})\\b[^<>]*>`, 'gi');
/** Of a script, only its tag can say what it showed. */
const unseen = /<!--[^]*?(?:-->|$)|<style\b[^]*?(?:<\/style>|$)|(<script\b[^<>]*>)[^]*?(?:<\/script>|$)/gi;
const holdsOneLine = /^(?:li|td|th|dt|caption|figcaption|summary|h[1-6])$/i;

/** The classic editor stores no paragraphs: a blank line parts them, and a single line break is a `<br>`. */
export function addParagraphs(content: string): string {
  const html = content.replace(unseen, (_, script?: string) => (script ? `${script}</script>` : ''));
  let done = '';
  let position = 0;
  let opened = '';
  for (const { 0: tag, 1: closes, 2: name = '', index } of html.matchAll(boundary)) {
    done += withBreaks(html.slice(position, index), opened) + tag;
    position = index + tag.length;
    if (name) opened = closes ? '' : name;
  }
  return done + withBreaks(html.slice(position), opened);
}

function withBreaks(text: string, opened: string): string {
  const paragraphs = text
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replaceAll('\n', ' '))
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/(?:<br\s*\/?>)?\n/gi, '<br>'))
    .filter(Boolean);
  // A paragraph that was written out has its own direction and id.
  if (/^p$/i.test(opened)) return paragraphs.join('</p><p>');
  if (paragraphs.length <= 1 && holdsOneLine.test(opened)) return paragraphs.join('');
  return paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('');
}
