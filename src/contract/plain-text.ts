/** Each line of plain text that holds something is a paragraph. */
export function paragraphsIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== '');
}

/** The text in which a passage is anchored: a line for each paragraph. */
export function asLines(text: string): string {
  return paragraphsIn(text).join('\n');
}

export function countWords(text: string): number {
  return wordsIn(text).length;
}

/** Chinese and Japanese have no spaces; two of their characters take about as long as a word. */
export function wordsIn(text: string): string[] {
  return text.match(/[\u3040-\u9FFF]{1,2}|[^\s\u3040-\u9FFF]+/g) ?? [];
}
