import { expect, test } from 'vitest';
import { newBlock } from '#contract/front/blocks.ts';
import { mergeBlocks } from '#contract/front/merge-blocks.ts';

const note = (id, text = '', title = '') => newBlock('text', { id, text, title });
const [a, b, c] = ['a', 'b', 'c'].map((id) => note(id));

test.each([
  {
    clash: 'one field',
    mine: [note('a', 'Mine', 'My title'), b, c],
    theirs: [note('a', 'Theirs'), b],
    forMe: [note('a', 'Mine', 'My title'), b],
    forThem: [note('a', 'Theirs', 'My title'), b],
  },
  {
    clash: 'a block that one has removed',
    mine: [b, note('c', 'Mine')],
    theirs: [note('a', 'Theirs'), b, c],
    forMe: [b, note('c', 'Mine')],
    forThem: [note('a', 'Theirs'), b, note('c', 'Mine')],
  },
  {
    clash: 'the order',
    mine: [c, a, b],
    theirs: [note('b', 'Theirs'), a, c],
    forMe: [c, a, note('b', 'Theirs')],
    forThem: [note('b', 'Theirs'), a, c],
  },
])('the winner of a clash over $clash wins only that', ({ mine, theirs, forMe, forThem }) => {
  expect(mergeBlocks([a, b, c], mine, theirs)).toBeUndefined();
  expect(mergeBlocks([a, b, c], mine, theirs, 'mine')).toEqual(forMe);
  expect(mergeBlocks([a, b, c], mine, theirs, 'theirs')).toEqual(forThem);
});
