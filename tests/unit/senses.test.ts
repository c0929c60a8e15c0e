import { expect, test } from 'vitest';
import { msg, t } from '#contract/messages.ts';
import { findWords } from '#server/features/base/words/list-words.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import { readPo } from '#server/platform/languages/po-file.ts';
import { readMessages } from '../../scripts/messages/catalogue.js';
import { translationFaults } from '../../scripts/messages/translation-faults.ts';
import { pseudo, pseudoLanguage } from '../support/pseudo-language.ts';

const part = 'Share|a part of a total';
const inGerman = (messages) =>
  inLanguage({ tag: 'de', direction: 'ltr', messages }, () => [t('Share'), t(part)]);

test('English shows no sense, and a bar in a value stays', () => {
  expect([t(part), t(msg(part)), t(part, {})]).toEqual(['Share', 'Share', 'Share']);
  expect(t('Edit {name}', { name: 'Arts|Books' })).toBe('Edit Arts|Books');
});

test('each sense has its own translation, and never borrows another’s', () => {
  expect(inGerman({ Share: 'Teilen', [part]: 'Anteil' })).toEqual(['Teilen', 'Anteil']);
  expect(inGerman({ Share: 'Teilen' })).toEqual(['Teilen', 'Share']);
});

test('the catalogue lists each sense', () => {
  const { places, faults } = readMessages({ 'a.ts': `msg('Share'); msg('${part}');` });
  expect([[...places.keys()], faults]).toEqual([['Share', part], []]);
});

test.each(['Share|', '|verb', 'News | Sport', 'Share|a|b', 'Share {title}|verb'])(
  'the checker refuses “%s”',
  (key) => {
    expect(readMessages({ 'a.ts': `msg('${key}');` }).faults).toEqual([
      expect.stringContaining('A bar sets off a sense'),
    ]);
  },
);

test('a translation must leave the sense out', () => {
  const entry = (text) => readPo(`msgid "${part}"\nmsgstr "${text}"`);
  const wrong = (text) => translationFaults(entry(''), 'de', entry(text)).wrong;
  expect(wrong('Anteil')).toEqual([]);
  expect(wrong('Anteil|ein Teil')).toEqual([expect.stringContaining('before the bar')]);
});

test('the made-up language leaves it out too', () => {
  expect(pseudoLanguage.messages[part]).toBe(pseudo('Share'));
});

test('an admin is shown the sense beside the word, and a name keeps its bar', () => {
  const find = (kind, original) => findWords({ ownWords: [] }, 'en', { kind, original }, ['Arts|Books']);
  expect(find('sentence', part)).toEqual([
    { original: part, standard: 'Share', sense: 'a part of a total', text: '' },
  ]);
  expect(find('name', 'Arts|Books')).toEqual([{ original: 'Arts|Books', standard: 'Arts|Books', text: '' }]);
});
