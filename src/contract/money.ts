import { currentLanguage } from './language.ts';
import { msg, t } from './messages.ts';

// Amounts are counted as Stripe counts them (https://docs.stripe.com/currencies), which is not always as
// ISO 4217 or Intl does: forints and Taiwan dollars have two decimals, and the ariary has none.

export interface Money {
  /** In the currency's minor unit. */
  amount: number;
  currency: string;
}

const currencyCodes = (list: string): string[] => list.split(/\s+/);

const zeroDecimal = currencyCodes('bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf');
/** Counted in thousandths, of which the last digit must be 0. */
const threeDecimal = currencyCodes('bhd jod kwd omr tnd');
/** Counted in hundredths, but charged in whole units only. */
const wholeHundreds = currencyCodes('isk ugx');
const twoDecimal =
  currencyCodes(`aed afn all amd ang aoa ars aud awg azn bam bbd bdt bmd bnd bob brl bsd bwp byn bzd
  cad cdf chf cny cop crc cve czk dkk dop dzd egp etb eur fjd fkp gbp gel gip gmd gtq gyd hkd hnl htg huf idr
  ils inr jmd kes kgs khr kyd kzt lak lbp lkr lrd lsl mad mdl mkd mmk mnt mop mur mvr mwk mxn myr mzn nad ngn
  nio nok npr nzd pab pen pgk php pkr pln qar ron rsd rub sar sbd scr sek sgd shp sle sos srd szl thb tjs top
  try ttd twd tzs uah usd uyu uzs wst xcd yer zar zmw`);

export const currencies = [...zeroDecimal, ...threeDecimal, ...wholeHundreds, ...twoDecimal].sort();

/** Stripe's published least charges. That of any other currency follows the exchange rate. */
const leastAmounts: Partial<Record<string, number>> = {
  ...Object.fromEntries(
    currencyCodes('ars aud brl cad chf cop eur idr ils inr jpy krw nzd php rub sgd usd zar').map((code) => [
      code,
      50,
    ]),
  ),
  aed: 200,
  czk: 1500,
  dkk: 250,
  gbp: 30,
  hkd: 400,
  huf: 17_500,
  mxn: 1000,
  myr: 200,
  nok: 300,
  pln: 200,
  ron: 200,
  sek: 300,
  thb: 1000,
};

/** Twelve digits, which Stripe allows for most cards. */
export const greatestAmount = 999_999_999_999;

function decimalsOf(currency: string): number {
  if (zeroDecimal.includes(currency)) return 0;
  return threeDecimal.includes(currency) ? 3 : 2;
}

/** Every amount that can be charged is a multiple of this. */
function stepOf(currency: string): number {
  if (wholeHundreds.includes(currency)) return 100;
  return threeDecimal.includes(currency) ? 10 : 1;
}

/** From major units, as people type a price, to minor units. */
export function amountOf(price: number, currency: string): number {
  return Math.round(price * 10 ** decimalsOf(currency));
}

/** From minor units to major ones. */
export function priceOf({ amount, currency }: Money): number {
  return amount / 10 ** decimalsOf(currency);
}

/** The nearest amount that the currency can be charged in. */
export function chargeable(amount: number, currency: string): number {
  return Math.round(amount / stepOf(currency)) * stepOf(currency);
}

export function leastCharge(currency: string): Money {
  return { amount: leastAmounts[currency] ?? stepOf(currency), currency };
}

const priceFaults = {
  small: msg('Price must be at least {price}'),
  large: msg('Price must not exceed {price}'),
  notWhole: msg('Price must be a whole number in {code}'),
  tooFine: msg('Price must have at most two decimals in {code}'),
};
const amountFaults: typeof priceFaults = {
  small: msg('Amount must be at least {price}'),
  large: msg('Amount must not exceed {price}'),
  notWhole: msg('Amount must be a whole number in {code}'),
  tooFine: msg('Amount must have at most two decimals in {code}'),
};

/** Currencies are never added together. */
export function sumByCurrency(parts: Money[]): Money[] {
  const sums = new Map<string, number>();
  for (const { amount, currency } of parts) sums.set(currency, (sums.get(currency) ?? 0) + amount);
  return [...sums.keys()].sort().map((currency) => ({ amount: sums.get(currency) ?? 0, currency }));
}

/** Why this price, in major units, cannot be charged. Undefined when it can. */
export function priceFault(price: number, currency: string, faults = priceFaults): string | undefined {
  const step = stepOf(currency);
  const least = leastCharge(currency);
  const greatest = greatestAmount - (greatestAmount % step);
  const amount = amountOf(price, currency);
  if (amount < least.amount) return t(faults.small, { price: formatMoney(least) });
  if (amount > greatest) return t(faults.large, { price: formatMoney({ amount: greatest, currency }) });
  if (amount % step === 0 && priceOf({ amount, currency }) === price) return undefined;
  const isWholeOnly = priceOf({ amount: step, currency }) === 1;
  return t(isWholeOnly ? faults.notWhole : faults.tooFine, { code: currency.toUpperCase() });
}

/** The same, for a sum that a reader chooses. */
export function amountFault(price: number, currency: string): string | undefined {
  return priceFault(price, currency, amountFaults);
}

/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.NumberFormat>();

/** As people write it: '$5', '$4.50', '¥500'. */
export function formatMoney(money: Money): string {
  const { tag } = currentLanguage();
  const key = `${tag} ${money.currency}`;
  const format = formats.get(key) ?? formatFor(tag, money.currency);
  formats.set(key, format);
  return format.format(priceOf(money));
}

/** One sum for each currency: '$5 + €4'. */
export function formatSums(sums: Money[]): string {
  return sums.map(formatMoney).join(' + ') || '–';
}

function formatFor(tag: string, currency: string): Intl.NumberFormat {
  const decimals = decimalsOf(currency);
  return new Intl.NumberFormat(tag, {
    style: 'currency',
    currency,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    trailingZeroDisplay: 'stripIfInteger',
  });
}
