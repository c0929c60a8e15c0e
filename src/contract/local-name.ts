import { currentLanguage } from './language.ts';

/** For showing a name of the paper's own, such as a section's or a plan's, in the reader's language. Never store the result. */
export function localName(name: string): string {
  const { names } = currentLanguage();
  return (names && Object.hasOwn(names, name) && names[name]) || name;
}
