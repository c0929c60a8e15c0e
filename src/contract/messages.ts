import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { type FormatXMLElementFn, IntlMessageFormat, type PrimitiveType } from 'intl-messageformat';
import { currentLanguage, type Language } from './language.ts';

/** A sentence that is declared before anybody's language is known. `t` words it. */
export interface Message {
  readonly english: string;
  /** The English, parsed. The build adds it to a browser's scripts, which have no parser. */
  readonly parts?: MessageFormatElement[];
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
  return values ? (fill(wording, values) as string) : textOf(wording);
}

/** With an element among the values, it gives a list of texts and elements. */
export function fill<Element>(
  wording: string | Message,
  values: Record<string, PrimitiveType | Element | FormatXMLElementFn<Element>>,
): string | Element | (string | Element)[] {
  const text = textOf(wording);
  return hasPlaceholders(text) ? formatOf(text, wording).format<Element>(values) : text;
}

/** Any other text is shown as it is, and never parsed. */
export function hasPlaceholders(text: string): boolean {
  return /[{<]/.test(text);
}

/** A key such as `Share|a part of a total` names a sense after the bar, for those who translate or reword it. */
export function withoutSense(key: string): string {
  return key.replace(/\|.*/, '');
}

export function senseOf(key: string): string | undefined {
  return key.split('|')[1];
}

function textOf(wording: string | Message): string {
  const english = typeof wording === 'string' ? wording : wording.english;
  return currentLanguage().messages[english] ?? withoutSense(english);
}

function formatOf(text: string, wording: string | Message): IntlMessageFormat {
  const language = currentLanguage();
  const known = formats.get(language) ?? new Map<string, IntlMessageFormat>();
  const parts =
    language.parts?.[text] ??
    (typeof wording !== 'string' && wording.english === text ? wording.parts : undefined);
  const format = known.get(text) ?? new IntlMessageFormat(parts ?? text, language.tag);
  formats.set(language, known.set(text, format));
  return format;
}
