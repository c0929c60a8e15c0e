import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
const visitor = site.visitor();
const id = await site.publish({ articleDescription: 'The harbour reopened this morning. '.repeat(5) });
const { path } = ok(await visitor.get(`/approvedArticles/${id}`));

function targetsOf(words, html) {
  const links = [...html.matchAll(/<a [^>]*href="([^"]*)"[^>]*>([^<]*)/g)];
  return links.filter(([, , text]) => text.trim() === words).map(([, href]) => href);
}

test("Trending's Read more opens the story, and the section's own link all articles", async () => {
  const [trending] = /<section aria-labelledby="trending".*?<\/section>/s.exec(ok(await visitor.page('/')));
  expect(targetsOf('Read more', trending)).toEqual([path]);
  expect(targetsOf('See all', trending)).toEqual(['/allArticles']);
});

test("a card's read more... opens the story", async () => {
  expect(targetsOf('read more...', ok(await visitor.page('/allArticles')))).toEqual([path]);
});

test('no reader sees the placeholder of a publisher without a description', async () => {
  for (const client of [visitor, await site.member(), await site.passHolder()]) {
    const page = ok(await client.page('/'));
    expect(page).toContain('Discover All Publishers');
    expect(page).not.toContain('goes here');
  }
});
