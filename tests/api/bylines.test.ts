import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
test('smoke', async () => {
  const a = await site.member('Ann');
  const id = await site.publish({ bylines: [{ name: 'Guest' }, { userId: a.id }] });
  await site.publish({ author: a });
  expect(ok(await a.get(`/approvedArticles/${id}`)).authorName).toBe('Guest and Ann');
  expect(ok(await a.get(`/approvedArticles?author=${a.id}`))).toHaveLength(2);
});
