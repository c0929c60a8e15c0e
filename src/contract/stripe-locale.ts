import { currentLanguage, english } from './language.ts';
import { currentPrefix } from './language-prefix.ts';

// verbatim: Stripe's codes
const ofPages =
  'bg cs da de el en en-GB es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW';

/** Its card form knows two languages that its own pages do not. */
// verbatim: Stripe's codes
const known = { pages: ofPages, form: `${ofPages} ar he` };

/** Undefined leaves it to the browser, as on a paper that is only in English. */
export function stripeLocale(place: keyof typeof known): string | undefined {
  const { tag } = currentLanguage();
  if (tag === english.tag && currentPrefix() === undefined) return undefined;
  const { language, region = '' } = new Intl.Locale(tag).maximize();
  const wanted = tag === language ? [tag] : [`${language}-${region}`, language];
  return wanted.find((locale) => known[place].split(' ').includes(locale));
}
