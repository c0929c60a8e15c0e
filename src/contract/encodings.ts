import { msg, t } from './messages.ts';

/** The encodings that an import tells apart and the dashboard offers, each with what it is used for. */
export const encodings = {
  'utf-8': msg('Unicode'),
  'utf-16': msg('Unicode'),
  'windows-1252': msg('Western European'),
  'windows-1250': msg('Central European'),
  'iso-8859-2': msg('Central European'),
  'windows-1257': msg('Baltic'),
  'windows-1251': msg('Cyrillic'),
  'koi8-r': msg('Cyrillic'),
  'windows-1253': msg('Greek'),
  'windows-1254': msg('Turkish'),
  'windows-1255': msg('Hebrew'),
  'windows-1256': msg('Arabic'),
  cp874: msg('Thai'),
  cp932: msg('Japanese, Shift JIS'),
  'euc-jp': msg('Japanese'),
  gb18030: msg('Simplified Chinese'),
  big5: msg('Traditional Chinese'),
  cp949: msg('Korean'),
} as const;

/** Such as 'utf-8', or 'utf-8 (12 files), windows-1252 (1 file)'. */
export function encodingsInWords(fileCounts: Record<string, number> = {}): string {
  const used = Object.entries(fileCounts);
  const withCount = (name: string, count: number): string =>
    t('{name} ({count, plural, one {# file} other {# files}})', { name, count });
  return used.map(([name, count]) => (used.length > 1 ? withCount(name, count) : name)).join(', ');
}
