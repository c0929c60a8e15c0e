import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../steps/run.js';
import { findBypasses } from './find-bypasses.js';
import { findMessages } from './find-messages.js';
import { parseSource, sourcesWithWords } from './walk-source.js';

const template = join(root, 'src', 'locales', 'messages.pot');
const heading = `# Written by npm run check. Each message is in ICU's format.
# What follows a bar says which sense is meant. Leave it out of the translation.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"
`;

/**
 * The files that use each message, and all that keeps a sentence out of the catalogue.
 * @param {Record<string, string>} sources @returns {{ places: Map<string, Set<string>>, faults: string[] }}
 */
export function readMessages(sources = sourcesWithWords()) {
  /** @type {Map<string, Set<string>>} */
  const places = new Map();
  const faults = [];
  for (const [file, text] of Object.entries(sources)) {
    const source = parseSource(file, text);
    const found = findMessages(source);
    for (const message of found.messages) places.set(message, (places.get(message) ?? new Set()).add(file));
    faults.push(...found.faults, ...findBypasses(source).map(({ fault }) => fault));
  }
  return { places, faults };
}

/** @param {'--check' | '--write'} mode @returns {void} */
export function keepCatalogue(mode) {
  const { places, faults } = readMessages();
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const entries = [...places].map(
    ([message, files]) => `#: ${[...files].join(' ')}\nmsgid ${JSON.stringify(message)}\nmsgstr ""\n`,
  );
  const text = [heading, ...entries].join('\n');
  if (mode === '--write') {
    mkdirSync(dirname(template), { recursive: true });
    writeFileSync(template, text);
  } else if (!existsSync(template) || readFileSync(template, 'utf8') !== text)
    throw new Error('src/locales/messages.pot is out of date; run npm run check.');
}
