import { expect, test } from 'vitest';
import { defaultPlans } from '#contract/plans.ts';
import { defaultTags } from '#contract/tags.ts';
import { readPo } from '#server/platform/languages/po-file.ts';
import { shippedNames } from '#server/platform/languages/starting-names.ts';
import { translationFaults } from '../../scripts/messages/translation-faults.ts';

const stories = '{count, plural, one {# story} other {# stories}} by <b>{name}</b>';
const entry = (english, text = '', place = 'web/screens/article/offer.tsx') =>
  `#: ${place}\nmsgid ${JSON.stringify(english)}\nmsgstr ${JSON.stringify(text)}\n\n`;
const faults = (tag, template, catalogue) => translationFaults(readPo(template), tag, readPo(catalogue));

test('every language must have what readers see, and Spanish and French the dashboard too', () => {
  const template = (entry('Read on') + entry('Queue', '', 'web/routes/dashboard.queue.tsx')).trim();
  expect(faults('de', template, '').missing).toEqual(['Read on']);
  expect(faults('fr', template, entry('Read on', 'Lire')).missing).toEqual(['Queue']);
  expect(faults('de', template, `#, fuzzy\n${entry('Read on', 'Weiter')}`).missing).toEqual(['Read on']);
});

test.each([
  ['de', '{count, plural, one {# Text} other {# Texte}} von <b>{name}</b>', undefined],
  ['ja', '<b>{name}</b>の{count}本', undefined],
  ['de', '{count} von <b></b>', '{name} is missing'],
  ['de', '{count} von {name}', '<b> is missing'],
  ['de', '{count} von <b>{Name}</b>', 'no placeholder {Name}'],
  ['de', '{count} von <b>{name, date}</b>', '{name} must keep the form'],
  ['de', '{count, number, currency} von <b>{name}</b>', '{count} must keep the form'],
  ['de', '{count von <b>{name}</b>', 'is not closed'],
  ['ar', '{count, plural, one {#} other {#}} <b>{name}</b>', 'lacks the plural form “zero”'],
  ['ja', '{count, plural, one {#} other {#}} <b>{name}</b>', 'no plural form “one”'],
])('in %s, “%s” has the fault: %s', (tag, text, fault) => {
  const { wrong } = faults(tag, entry(stories).trim(), entry(stories, text));
  expect(wrong).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test('a file is read as gettext’s tools write it, and a slip costs only its entry', () => {
  const file =
    'msgid ""\r\n"Read "\r\n"on"\r\nmsgstr ""\r\n"Lire \\"la "\r\n"suite\\""\r\n\r\nmsgid "A"\nmsgstr "b"c"\n\n#~ msgid "Old"';
  expect(readPo(file).map(({ english, text }) => [english, text])).toEqual([
    ['Read on', 'Lire "la suite"'],
    ['A', ''],
    ['', ''],
  ]);
});

test('the names that a new paper is given are in the catalogue', () => {
  const plans = defaultPlans.flatMap(({ label, tier, features, button }) => [
    label,
    tier,
    ...features,
    button,
  ]);
  expect(Object.keys(shippedNames('fr'))).toEqual(
    expect.arrayContaining([...defaultTags.map(({ label }) => label), ...plans]),
  );
});
