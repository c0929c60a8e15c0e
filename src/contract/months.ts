import { currentLanguage } from './language.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** 'March 2026' for 2026-03. */
export function nameOfMonth(month: string): string {
  const { tag } = currentLanguage();
  const format =
    formats.get(tag) ??
    new Intl.DateTimeFormat(tag, { month: 'long', year: 'numeric', timeZone: 'UTC', calendar: 'gregory' });
  formats.set(tag, format);
  return format.format(new Date(`${month}-01`));
}
