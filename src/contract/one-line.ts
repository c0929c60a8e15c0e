/** A text without its line breaks. A dot parts a subheading or a caption from what follows it. */
export function onOneLine(text: string): string {
  return text.replace(/(?<=[\p{L}\p{M}\p{N}])\n\n(?=\S)/gu, ' · ').replace(/\s+/g, ' ');
}
