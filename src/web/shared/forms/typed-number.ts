import { currentLanguage } from '#contract/language.ts';

const withPoint = /^\d{1,15}(\.\d+)?$/;
/** Where decimals follow a comma, a point may group thousands, so neither takes three digits. */
const withEither = /^\d{1,15}([.,]\d{1,2})?$/;

/** NaN unless it can mean only one thing: '1,500' is one and a half in some countries and fifteen hundred in others. */
export function typedNumber(typed: string): number {
  const plain = typed
    .trim()
    .replace(/[٫．]/u, '.')
    // The Arabic, Persian and full-width digits each start at a multiple of 16.
    .replace(/[٠-٩۰-۹０-９]/gu, (digit) => String(digit.charCodeAt(0) % 16));
  const hasComma = (0.5).toLocaleString(currentLanguage().tag).includes(',');
  return (hasComma ? withEither : withPoint).test(plain) ? Number(plain.replace(',', '.')) : NaN;
}
