import { DateTime, FixedOffsetZone, Info } from 'luxon';
import { day as oneDay } from '#server/platform/clock.ts';
import type { ReadingOptions } from './items.ts';

type DateOrder = NonNullable<ReadingOptions['dateOrder']>;

const longestDate = 80;
const timeOfDay =
  /(?:t|\s+|,\s*)(?:at\s+)?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(?:(z|utc|gmt)?\s*([+-]\d\d?)(?::?(\d\d))?|(z|utc|gmt))?$/;
const yearFirst = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const yearLast = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const spreadsheetEpoch = Date.UTC(1899, 11, 30);

/** The moment that a person or a spreadsheet means by `text`; undefined if it is no date, or needs an order. */
export function readDate(text: string, { timeZone, dateOrder }: ReadingOptions): Date | undefined {
  if (text.length > longestDate) return undefined;
  if (/^\d{9,10}$/.test(text)) return new Date(Number(text) * 1000);
  if (/^\d{12,13}$/.test(text)) return new Date(Number(text));
  const spelled = /^\d{5}([.,]\d+)?$/.test(text) ? spreadsheetTime(text) : text;

  const { date, time } = split(spelled);
  const [year, month, day] = calendarParts(date, dateOrder) ?? [];
  if (year === undefined || month === undefined || day === undefined) return undefined;

  const [, hour = 0, minute = 0, second = 0, fraction = 0, half, , offsetHours, offsetMinutes = '00', utc] =
    time;
  const offset = offsetHours && FixedOffsetZone.parseSpecifier(`UTC${offsetHours}:${offsetMinutes}`);
  const moment = DateTime.fromObject(
    {
      // As spreadsheets read a year of two digits.
      year: year >= 100 ? year : year + (year < 50 ? 2000 : 1900),
      month,
      day,
      hour: half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour),
      minute: Number(minute),
      second: Number(second),
      millisecond: Number(String(fraction).padEnd(3, '0').slice(0, 3)),
    },
    { zone: offset || (utc ? 'UTC' : timeZone) },
  );
  return moment.isValid ? moment.toJSDate() : undefined;
}

/** The order that a date such as 13/02/2024 proves, or `either` for one such as 01/02/2024. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  const [, first, separator, second] = (text.length <= longestDate && yearLast.exec(split(text).date)) || [];
  const [a, b] = [Number(first), Number(second)];
  if (!first || a === b || Math.min(a, b) > 12) return undefined;
  if (b > 12) return 'mdy';
  // Wherever dates are written with dots, the day comes first.
  return a > 12 || separator === '.' ? 'dmy' : 'either';
}

function split(text: string): { date: string; time: (string | undefined)[] } {
  const plain = text.normalize('NFKC').toLowerCase().trim().replace(weekday, '');
  const time = timeOfDay.exec(plain);
  return { date: plain.slice(0, time?.index).replace(/[,\s]+$/, ''), time: time ?? [] };
}

function spreadsheetTime(days: string): string {
  const seconds = Math.round((Number(days.replace(',', '.')) * oneDay) / 1000);
  return new Date(spreadsheetEpoch + seconds * 1000).toISOString().slice(0, 19);
}

/** Year, month and day. */
function calendarParts(date: string, dateOrder: DateOrder | undefined): number[] | undefined {
  const ordered = yearFirst.exec(date);
  if (ordered) return ordered.slice(1).filter(Boolean).map(Number);

  const [, first, , second, year] = yearLast.exec(date) ?? [];
  if (!first) return namedMonthParts(date);
  const shown = orderShownBy(date);
  const order = shown === 'either' ? dateOrder : (shown ?? 'dmy');
  return order && (order === 'dmy' ? [year, second, first] : [year, first, second]).map(Number);
}

function namedMonthParts(date: string): number[] | undefined {
  const bare = date.replace(/(?<=\d)(st|nd|rd|th|er)\b|\b(of|de)\b/g, '');
  const [name, ...otherWords] = bare.match(/\p{L}+/gu) ?? [];
  const [first, second, ...otherNumbers] = bare.match(/\d+/g) ?? [];
  const month = name && monthNumber(name);
  if (!month || !first || !second || otherWords.length + otherNumbers.length > 0) return undefined;
  return (first.length === 4 ? [first, month, second] : [second, month, first]).map(Number);
}

let monthNames: string[][] | undefined;

function monthNumber(word: string): number | undefined {
  monthNames ??= ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'].map((locale) => Info.months('long', { locale }));
  const found = monthNames.map((names) => names.findIndex((name) => name.toLowerCase().startsWith(word)));
  const months = new Set(found.filter((index) => index >= 0));
  return word.length >= 3 && months.size === 1 ? Math.min(...months) + 1 : undefined;
}
