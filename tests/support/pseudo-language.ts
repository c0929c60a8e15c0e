import { readFileSync } from 'node:fs';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { withoutSense } from '#contract/messages.ts';

const template = readFileSync(new URL('../../src/locales/messages.pot', import.meta.url), 'utf8');
const catalogue = [...template.matchAll(/^msgid (".+")$/gm)].map(([, quoted]) => JSON.parse(quoted));
const alef = 0x5d0;

/** The whole catalogue in Hebrew letters, about a third longer. Whatever is still Latin did not come from it. */
export const pseudoLanguage = {
  tag: 'he-XB',
  direction: 'rtl',
  messages: Object.fromEntries(catalogue.map((key) => [key, pseudoMessage(withoutSense(key))])),
};

/** Letter by letter, so that a part of a sentence becomes a part of its translation. */
export function pseudo(english) {
  return english
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => String.fromCharCode(alef + parseInt(letter, 36) - 10));
}

/** The page, with locators that take English names. A pattern may hold no escaped letter, such as `\d`. */
export function withEnglishNames(page) {
  const translate = (name) =>
    name instanceof RegExp ? new RegExp(pseudo(name.source)) : name && pseudo(name);
  return {
    locator: (selector) => page.locator(selector),
    getByLabel: (label, options) => page.getByLabel(translate(label), options),
    getByRole: (role, options) => page.getByRole(role, { ...options, name: translate(options?.name) }),
  };
}

function pseudoMessage(english) {
  return literalsOf(parse(english, { captureLocation: true }))
    .map(({ location }) => [location.start.offset, location.end.offset])
    .sort(([one], [other]) => other - one)
    .reduce(
      (text, [start, end]) => text.slice(0, start) + pseudo(text.slice(start, end)) + text.slice(end),
      english,
    );
}

function literalsOf(elements) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element)) return [element];
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return literalsOf(element.children ?? branches);
  });
}
