import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();

test('a draft keeps the place and words of a picture that has no file yet, and an article does not', async () => {
  const writer = await site.member();
  const path = `/drafts/${'a'.repeat(24)}`;
  const body = (picture) => `<p>Tides</p><figure>${picture}<figcaption>The quay</figcaption></figure>`;
  const articleBody = body('<img alt="Boats" data-upload="3" onerror="alert(1)"><img src="x" alt="No">');
  ok(await writer.put(path, { articleBody }));
  expect(ok(await writer.get(path)).articleBody).toBe(body('<img alt="Boats" />'));

  await site.submit(writer, { articleBody });
  expect(ok(await writer.get('/myArticles'))[0].articleBody).toBe(body(''));
});
