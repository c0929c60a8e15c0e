import { expect, test } from 'vitest';
import { stripeLocale } from '#contract/stripe-locale.ts';
import { inLanguage } from '#server/platform/in-language.ts';

test.each([
  ['en', undefined, undefined, undefined],
  ['en', '', 'en', 'en'],
  ['pt', undefined, 'pt', 'pt'],
  ['pt-BR', '/pt-br', 'pt-BR', 'pt-BR'],
  ['es-MX', undefined, 'es', 'es'],
  ['zh-Hant', undefined, 'zh-TW', 'zh-TW'],
  ['ar', '/ar', undefined, 'ar'],
  ['cy', undefined, undefined, undefined],
])('%s under the prefix %j gives Stripe only a locale that it has', (tag, prefix, pages, form) => {
  const language = { tag, prefix, direction: 'ltr', messages: {} };
  expect(inLanguage(language, () => [stripeLocale('pages'), stripeLocale('form')])).toEqual([pages, form]);
});
