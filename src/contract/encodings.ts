/** The encodings that an import tells apart and the dashboard offers, each with what it is used for. */
export const encodings = {
  'utf-8': 'Unicode',
  'utf-16': 'Unicode',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  cp874: 'Thai',
  cp932: 'Japanese, Shift JIS',
  'euc-jp': 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  cp949: 'Korean',
} as const;

/** Such as 'utf-8', or 'utf-8 (12 files), windows-1252 (1 file)'. */
export function encodingsInWords(fileCounts: Record<string, number> = {}): string {
  const used = Object.entries(fileCounts);
  const withCount = (name: string, count: number): string =>
    `${name} (${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'})`;
  return used.map(([name, count]) => (used.length > 1 ? withCount(name, count) : name)).join(', ');
}
