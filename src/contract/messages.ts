import { IntlMessageFormat } from 'intl-messageformat';
import { currentLanguage, type Language } from './language.ts';

/** A sentence that is declared before anybody's language is known. `t` words it. */
export interface Message {
  readonly english: string;
}

/** Only a text that stands in the source is in the catalogue. */
export type Wording<English extends string> = (string extends English ? never : English) | Message;

const formats = new WeakMap<Language, Map<string, IntlMessageFormat>>();

/** For a table or schema at the top of a file. */
export function msg<English extends string>(english: string extends English ? never : English): Message {
  return { english };
}

/** The sentence in the reader's language. Its English, in ICU's message format, is its key. */
export function t<English extends string>(
  wording: Wording<English>,
  values?: Record<string, string | number>,
): string {
  const text = textOf(wording);
  return values ? (formatOf(text).format(values) as string) : text;
}

export function textOf(wording: string | Message): string {
  const english = typeof wording === 'string' ? wording : wording.english;
  return currentLanguage().messages[english] ?? english;
}

export function formatOf(text: string): IntlMessageFormat {
  const language = currentLanguage();
  const known = formats.get(language) ?? new Map<string, IntlMessageFormat>();
  const format = known.get(text) ?? new IntlMessageFormat(text, language.tag);
  formats.set(language, known.set(text, format));
  return format;
}
