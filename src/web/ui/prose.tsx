import type { ReactNode } from 'react';
import { parsePictureAddress, pictureSrcSet } from '#contract/picture-address.ts';
import { paragraphsIn } from '#contract/plain-text.ts';

/** How wide a picture is shown in a column of text. */
export const columnSizes = '(min-width: 784px) 720px, 100vw';

/** Long plain text, whose line breaks part paragraphs. */
export function PlainProse({ text }: { text: string }): ReactNode {
  return (
    <div dir="auto" className="prose body-text">
      <Paragraphs text={text} />
    </div>
  );
}

/** Long text as HTML, which the server must have sanitised. */
export function HtmlProse({ html }: { html: string }): ReactNode {
  return (
    <div
      dir="auto"
      className="prose body-text"
      dangerouslySetInnerHTML={{ __html: withSizedPictures(withScrollingTables(withOwnDirections(html))) }}
    />
  );
}

export function Paragraphs({ text }: { text: string }): ReactNode {
  return paragraphsIn(text).map((line, index) => (
    <p key={index} dir="auto">
      {line}
    </p>
  ));
}

/** Bullets and a quotation's rule belong on the side where their own text starts. */
function withOwnDirections(html: string): string {
  return html.replace(/<(ul|ol|blockquote)(?=[ >])/g, '<$1 dir="auto"');
}

/** A wide table scrolls by itself, by keyboard too. In sanitised HTML a `<` can only open a tag. */
function withScrollingTables(html: string): string {
  return html
    .replaceAll('<table>', '<div class="prose-table" role="group" aria-label="Table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
}

/** An upload's address tells its size, so its room is kept while it loads. */
function withSizedPictures(html: string): string {
  return html.replace(/<img( [^>]*)/g, (_, attributes: string) => {
    const upload = parsePictureAddress(/ src="(\/pictures\/[^"]*)"/.exec(attributes)?.[1] ?? '');
    const added = upload
      ? `width="${upload.width}" height="${upload.height}" sizes="${columnSizes}" srcset="${pictureSrcSet(upload)}"`
      : 'referrerpolicy="no-referrer"';
    return `<img loading="lazy" ${added}${attributes.includes(' alt="') ? '' : ' alt=""'}${attributes}`;
  });
}
