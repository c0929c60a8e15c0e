import { expect, test } from 'vitest';
import { articleFor, manuscriptFor } from '#server/features/newsroom/articles/article-answers.ts';

// No call reaches these checks today, since each query already picks the right row. They are for the one that forgets.
const row = {
  id: 'story',
  authorId: 'author',
  status: 'approved',
  isPremium: 1,
  tags: '[]',
  bylines: '[]',
  opening: 'Open. Locked.',
  textLength: 13,
  text: 'Open. Locked.',
};

test('a gift opens the article that was given, and no other', () => {
  const isLocked = (openedArticleId) => articleFor(row, { audience: 'visitor', openedArticleId }).locked;
  expect([isLocked('story'), isLocked('another')]).toEqual([false, true]);
});

test('a manuscript is refused to anyone but its author and the desk', () => {
  expect(manuscriptFor(row, { id: 'author', role: 'reader' }).articleDescription).toBe(row.text);
  expect(() => manuscriptFor(row, { id: 'stranger', role: 'reader' })).toThrow('There is no such article.');
});
