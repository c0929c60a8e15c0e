import { expect, test } from 'vitest';
import { mergeEdits } from '#web/shared/forms/merge-edits.ts';

const listOf = (letters) => [...letters].map((value) => ({ value }));

test.each([
  ['a colleague’s new order is kept beside my addition', 'abcd', 'cab', 'cabd'],
  ['a colleague’s new order is kept beside my removal', 'ac', 'cba', 'ca'],
  ['my new order is kept beside a colleague’s addition', 'cab', 'abcd', 'cabd'],
  ['my order stays where both have moved something', 'bac', 'acb', 'bac'],
])('%s', (_name, mine, theirs, wanted) => {
  const { merged } = mergeEdits({ opened: listOf('abc'), mine: listOf(mine), theirs: listOf(theirs) });
  expect(merged).toEqual(listOf(wanted));
});
