import { expect, test } from 'vitest';
import { inLanguage } from '#server/platform/in-language.ts';
import { wordStoredDetail } from '#web/features/operations/audit/stored-details.ts';
import { pseudoLanguage } from '../support/pseudo-language.ts';

test.each([
  ['article.approved', 'Version 1200'],
  ['user.roleChanged', 'From editor to admin'],
  ['user.emailChanged', 'From 1@2 to 3@4'],
  ['user.passwordReset', 'by mailed link'],
  ['pass.given', '36 Hours'],
  ['plans.changed', '1: $5 for 1 Minute; 2: $20 for 5 Days'],
  ['tag.renamed', 'From “$&” to “{2}”'],
  ['tag.moved', 'To place 3'],
  ['digest.rescheduled', 'At 07:00, the weekly one on Saturday'],
  ['digest.rescheduled', 'Switched off'],
])(
  'the detail of %s, “%s”, is worded in another language and stays as it is in English',
  (action, stored) => {
    expect(wordStoredDetail(action, stored)).toBe(stored);
    expect(inLanguage(pseudoLanguage, () => wordStoredDetail(action, stored))).not.toMatch(/[a-z]/i);
  },
);
