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

  // A name that is taken for a date or a number would fail when the sentence is shown.
  const uses = wanted.map(useOf);
  const misused = given.find((element) => element.type !== TYPE.argument && !uses.includes(useOf(element)));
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

function pluralFault(element: MessageFormatElement, tag: string): string | undefined {
  if (element.type !== TYPE.plural) return undefined;
  const { known, needed } = pluralForms(tag, element.pluralType);
  const forms = Object.keys(element.options).filter((form) => !form.startsWith('='));
  const placeholder = nameOf(element);
  const unknown = forms.find((form) => !known.includes(form));
  if (unknown) return t('This language has no plural form “{form}”.', { form: unknown });
  const form = needed.find((one) => !forms.includes(one));
  return form && t('The placeholder {placeholder} lacks the plural form “{form}”.', { placeholder, form });
}

const formsByLanguage = new Map<string, { known: string[]; needed: string[] }>();

/** A form that only millions or fractions take, such as Spanish `many`, may be left to `other`. */
function pluralForms(
  tag: string,
  type: Intl.PluralRuleType | undefined,
): { known: string[]; needed: string[] } {
  const key = `${tag} ${type}`;
  const earlier = formsByLanguage.get(key);
  if (earlier) return earlier;
  const rules = new Intl.PluralRules(tag, { type });
  const counts = type === 'ordinal' ? [] : Array.from({ length: 200 }, (_, count) => rules.select(count));
  const forms = { known: rules.resolvedOptions().pluralCategories, needed: [...new Set(counts)] };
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
  const kind = element.type === TYPE.plural ? TYPE.number : element.type;
  const cases = element.type === TYPE.select ? Object.keys(element.options).sort() : [];
  return [nameOf(element), kind, ...cases].join();
}
