import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { hasPlaceholders, t } from '#contract/messages.ts';

/** Why the text cannot stand for the English in that language, if it cannot. */
export function wordingFault(english: string, text: string, tag: string): string | undefined {
  if (!hasPlaceholders(english) && !hasPlaceholders(text)) return undefined;
  let wanted: MessageFormatElement[], given: MessageFormatElement[];
  try {
    [wanted, given] = [elementsOf(parse(english)), elementsOf(parse(text))];
  } catch {
    return t('A brace or an angle bracket is not closed, or what stands in it is not a placeholder.');
  }
  return placeholderFault(wanted, given) ?? given.map((element) => pluralFault(element, tag)).find(Boolean);
}

function placeholderFault(wanted: MessageFormatElement[], given: MessageFormatElement[]): string | undefined {
  const [wantedNames, givenNames] = [wanted.map(nameOf), given.map(nameOf)];
  const unknown = givenNames.find((name) => !wantedNames.includes(name));
  if (unknown) return t('This sentence has no placeholder {placeholder}.', { placeholder: unknown });
  const lost = wantedNames.find((name) => !givenNames.includes(name));
  if (lost) return t('The placeholder {placeholder} is missing.', { placeholder: lost });

  // A name that is taken for a date would fail when it is shown. A language may need a plural where English does not.
  const uses = wanted.map(useOf);
  const misused = given.find((element) => !isFreeUse(element) && !uses.includes(useOf(element)));
  const flattened = wanted.find(
    (element) => element.type === TYPE.select && !given.map(useOf).includes(useOf(element)),
  );
  const changed = misused ?? flattened;
  return (
    changed &&
    t('The placeholder {placeholder} must keep the form that it has in the original.', {
      placeholder: nameOf(changed),
    })
  );
}

/** A number's style can be one that fails when it is shown, such as a currency with no code. */
function isFreeUse(element: MessageFormatElement): boolean {
  return element.type === TYPE.number ? !element.style : [TYPE.argument, TYPE.plural].includes(element.type);
}

function pluralFault(element: MessageFormatElement, tag: string): string | undefined {
  if (element.type !== TYPE.plural) return undefined;
  const { known, byCount } = pluralForms(tag, element.pluralType);
  const forms = Object.keys(element.options);
  const unknown = forms.find((form) => !form.startsWith('=') && !known.includes(form));
  if (unknown) return t('This language has no plural form “{form}”.', { form: unknown });
  const lacking = byCount.find((form, count) => !forms.includes(form) && !forms.includes(`=${count}`));
  return (
    lacking &&
    t('The placeholder {placeholder} lacks the plural form “{form}”.', {
      placeholder: nameOf(element),
      form: lacking,
    })
  );
}

interface PluralForms {
  known: string[];
  /** A form that only millions or fractions take, such as Spanish `many`, is not among these, and may be left to `other`. */
  byCount: string[];
}

const formsByLanguage = new Map<string, PluralForms>();

function pluralForms(tag: string, type: Intl.PluralRuleType | undefined): PluralForms {
  const key = [tag, type].join();
  const earlier = formsByLanguage.get(key);
  if (earlier) return earlier;
  const rules = new Intl.PluralRules(tag, { type });
  const byCount = type === 'ordinal' ? [] : Array.from({ length: 200 }, (_, count) => rules.select(count));
  const forms = { known: rules.resolvedOptions().pluralCategories, byCount };
  formsByLanguage.set(key, forms);
  return forms;
}

/** Every placeholder, however deep. */
function elementsOf(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...elementsOf('children' in element ? element.children : branches)];
  });
}

function nameOf(element: MessageFormatElement): string {
  const name = 'value' in element ? element.value : '';
  return element.type === TYPE.tag ? `<${name}>` : `{${name}}`;
}

function useOf(element: MessageFormatElement): string {
  const cases = element.type === TYPE.select ? Object.keys(element.options).sort() : [];
  const style = element.type === TYPE.number ? JSON.stringify(element.style) : '';
  return [nameOf(element), element.type, style, ...cases].join();
}
