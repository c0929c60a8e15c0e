import { perLanguage } from './per-language.ts';

const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const counts = perLanguage((tag) => new Intl.NumberFormat(tag));
const tenths = perLanguage((tag) => new Intl.NumberFormat(tag, oneDecimal));
const percentages = perLanguage((tag) => new Intl.NumberFormat(tag, { style: 'percent', ...oneDecimal }));

/** 12,400 */
export function formatCount(count: number): string {
  return counts().format(count);
}

/** 4.5 */
export function formatTenths(value: number): string {
  return tenths().format(value);
}

/** 12.5% for 0.125 */
export function formatPercentage(fraction: number): string {
  return percentages().format(fraction);
}
