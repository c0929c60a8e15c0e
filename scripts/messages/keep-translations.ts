// Run by npm run check with --write, which drops what no source says any more, and by npm test with --check.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localesFolder, shippedTags, templateEntries } from '#server/platform/languages/catalogues.ts';
import { readPo } from '#server/platform/languages/po-file.ts';
import { translationFaults } from './translation-faults.ts';

const mayWrite = process.argv.includes('--write');
const template = templateEntries();
const inUse = new Set(template.map(({ english }) => english));
const mostShown = 20;

for (const tag of shippedTags()) {
  const file = join(localesFolder, `${tag}.po`);
  const entries = readPo(readFileSync(file, 'utf8'));
  // What has no English is the header, or an entry that its translator must mend.
  const kept = entries.filter(({ english }) => !english || inUse.has(english));
  if (mayWrite && kept.length < entries.length)
    writeFileSync(file, `${kept.map(({ source }) => source).join('\n\n')}\n`);

  const { missing, wrong } = translationFaults(template, tag, kept);
  for (const fault of wrong) console.error(`src/locales/${tag}.po: ${fault}`);
  if (missing.length > 0) {
    const shown = missing.slice(0, mostShown).map((english) => JSON.stringify(english));
    console.error([`src/locales/${tag}.po lacks ${missing.length} of its messages:`, ...shown].join('\n  '));
  }
  if (wrong.length > 0 || (missing.length > 0 && !mayWrite)) process.exitCode = 1;
}
