export interface PoEntry {
  english: string;
  /** Empty if there is none, or if its translator has marked it as doubtful. */
  text: string;
  /** The files that use it, in the template. */
  places: string[];
  /** As it stands in the file, comments included. */
  source: string;
}

/** Takes what gettext's tools write too: wrapped lines, comments and fuzzy entries. The header's English is empty. */
export function readPo(file: string): PoEntry[] {
  return file
    .replaceAll('\r\n', '\n')
    .split(/\n{2,}/)
    .map((source) => ({
      english: fieldOf(source, /^msgid ((?:".*"\s*)+)/m),
      text: /^#,.*fuzzy/m.test(source) ? '' : fieldOf(source, /^msgstr ((?:".*"\s*)+)/m),
      places: [...source.matchAll(/^#: (.*)$/gm)].flatMap(([, line = '']) => line.split(' ')),
      source: source.trim(),
    }));
}

function fieldOf(entry: string, pattern: RegExp): string {
  const lines = pattern.exec(entry)?.[1]?.trim().split('\n') ?? [];
  try {
    return lines.map((line) => JSON.parse(line) as string).join('');
  } catch {
    // A slip in one entry must not cost the whole language.
    return '';
  }
}
