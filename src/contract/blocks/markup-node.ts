/** Parsed HTML, whichever parser read it. A string is text, with its entities decoded. */
export type MarkupNode = MarkupElement | string;

export interface MarkupElement {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: MarkupNode[];
}
