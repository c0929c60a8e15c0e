import { senseOf } from '#contract/messages.ts';
import type { PoEntry } from '#server/platform/languages/po-file.ts';
import { wordingFault } from '#server/platform/languages/wording-fault.ts';

/** These must have the dashboard too. */
const wholeLanguages = ['es', 'fr'];

/** Readers and contributors are taken to see every other file's words. */
const deskFiles = [
  /^web\/routes\/(?:dashboard|write)/,
  /^web\/screens\/(?:dashboard|front-editor)\//,
  /^(?:web|server)\/features\/operations\/(?!own-data)/,
];

/** The messages that a catalogue must have and lacks, and those that it has wrongly. */
export function translationFaults(
  template: PoEntry[],
  tag: string,
  entries: PoEntry[],
): { missing: string[]; wrong: string[] } {
  const texts = new Map(entries.map(({ english, text }) => [english, text]));
  const isNeeded = ({ places }: PoEntry): boolean =>
    wholeLanguages.includes(tag) || places.some((place) => !deskFiles.some((pattern) => pattern.test(place)));
  return {
    missing: template
      .filter((entry) => !texts.get(entry.english) && isNeeded(entry))
      .map(({ english }) => english),
    wrong: template.flatMap(({ english }) => {
      const text = texts.get(english);
      const fault = text && (senseFault(english, text) ?? wordingFault(english, text, tag));
      return fault ? `${JSON.stringify(english)}: ${fault}` : [];
    }),
  };
}

function senseFault(english: string, text: string): string | undefined {
  return senseOf(english) && senseOf(text) ? 'Translate only what stands before the bar.' : undefined;
}
