import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fileOf } from '../support/import-files.ts';
import { hasSamples, samples } from '../support/real-samples.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;

const run = (posts, options) =>
  runImport(site.platform, { path: fileOf(wordpressExport(posts)), ...options });
const post = (id, comments, rest) => ({ id, post_name: `story-${id}`, comments, ...rest });
const idOf = async (number) => ok(await admin.get(`/approvedArticles/story-${number}`))._id;
const thread = async (number) => ok(await admin.get(`/approvedArticles/${await idOf(number)}/comments`));
const outline = async (number) =>
  (await thread(number)).map(({ text, replies }) => [text, ...replies.map((reply) => reply.text)]);
const lossesOf = ({ dropped }) =>
  Object.fromEntries(dropped.map(({ cause, stories }) => [cause, stories.flatMap(({ details }) => details)]));
const rowsOf = (table) => db.selectFrom(table).selectAll().execute();

test('comments come while they are switched off, and show once they are on', async () => {
  const { warnings } = await run([post(1, [{ id: 1 }])]);
  expect(warnings.join()).toContain('Its comments will show once you switch comments on.');
  ok(await admin.patch('/site/comments', { isOn: true }));
  expect(await outline(1)).toEqual([['Comment 1']]);
});

test('threads keep their names and dates, fold into one level, and tell nobody', async () => {
  const comments = [
    { id: 3, parent: 2, author: 'writer@example.org', date_gmt: '2020-03-17 08:00:00' },
    { id: 1, author: 'Fish &amp; Chips', content: 'Write to <b>me</b> at own@example.org.' },
    { id: 2, parent: 1, author: 'Second', date_gmt: '0000-00-00 00:00:00', date: '2020-03-16 08:00:00' },
  ];
  const dry = await run([post(2, comments)], { dryRun: true });
  const report = await run([post(2, comments)]);
  expect(report).toEqual(dry);
  expect(report.created.comments).toBe(3);
  expect(await thread(2)).toMatchObject([
    {
      text: 'Write to me at [address removed].',
      writerName: 'Fish & Chips',
      writerId: null,
      createdAt: '2020-03-15T10:00:00.000Z',
      replies: [
        { writerName: 'Second', answersName: null, createdAt: '2020-03-16T08:00:00.000Z' },
        { writerName: 'Anonymous', answersName: 'Second' },
      ],
    },
  ]);
  const stored = JSON.stringify([
    report,
    await rowsOf('comments'),
    await rowsOf('users'),
    await rowsOf('imported'),
  ]);
  expect(stored).not.toMatch(/example\.org|192\.0\.2\.77/);
  expect(await rowsOf('notifications')).toEqual([]);
});

test('the report names what is left out, and replies to it stay', async () => {
  const report = await run([
    post(3, [
      { id: 1 },
      { id: 2, parent: 1, approved: 0 },
      { id: 3, parent: 2 },
      { id: 4, approved: 'spam' },
      { id: 5, parent: 4, date_gmt: 'never' },
      { id: 6, approved: 'trash' },
      { id: 7, type: 'pingback' },
      { id: 8, type: 'trackback' },
      { id: 9, type: 'note' },
      { id: 10, content: '<p> </p>' },
    ]),
    post(4, [{ id: 11 }], { post_type: 'page' }),
    post(5, [{ id: 12 }], { content: 'long '.repeat(50_000) }),
    post(6, [{ id: 13, content: 'x'.repeat(6000) }]),
  ]);
  expect([report.created.comments, report.skipped.comments]).toEqual([4, 9]);
  expect(lossesOf(report)).toEqual({
    'Comments that were pending are left out.': ['1 comment'],
    'Comments marked as spam are left out.': ['1 comment'],
    'Comments in the bin are left out.': ['1 comment'],
    'Pingbacks and trackbacks are left out.': ['2 comments'],
    'Notes and plugins’ records among the comments are left out.': ['1 comment'],
    'Comments without any text are left out.': ['1 comment'],
    'Comments without a usable date take that of their story.': ['1 comment'],
    'A page has no comments here, so they are left out.': ['1 comment'],
    'The comments of a skipped story are left out.': ['1 comment'],
    'Comments are cut to 5,000 characters.': ['1 comment'],
  });
  expect(await outline(3)).toEqual([['Comment 1', 'Comment 3'], ['Comment 5']]);
});

test('a later import adds only new comments, also to a story changed here, and brings back none', async () => {
  await run([post(7, [])]);
  ok(await admin.put(`/articles/${await idOf(7)}/access`, { access: 'premium' }));
  const first = [{ id: 1 }, { id: 2, parent: 1 }];
  expect((await run([post(7, first)])).created).toEqual({ comments: 2 });
  const [{ replies }] = await thread(7);
  await db.updateTable('comments').set({ status: 'removed' }).where('id', '=', replies[0]._id).execute();

  const report = await run([post(7, [...first, { id: 3, parent: 2 }])]);
  expect([report.created, report.updated, report.skipped.comments]).toEqual([{ comments: 1 }, {}, 2]);
  expect(await outline(7)).toEqual([['Comment 1', 'Comment 3']]);
});

test('an import that is stopped within a long thread finishes it the next time', async () => {
  const chain = Array.from({ length: 600 }, (_, index) => ({ id: index + 1, parent: index })).reverse();
  // Once the file is read, the signal is asked before each batch of comments.
  let batchesLeft = Infinity;
  const onProgress = ({ stage }) => stage === 'Importing' && (batchesLeft = 1);
  const signal = {
    throwIfAborted() {
      if (batchesLeft-- === 0) throw new Error('Stopped');
    },
  };
  await expect(run([post(8, chain)], { signal, onProgress })).rejects.toThrow('Stopped');
  expect((await run([post(8, chain)])).created).toEqual({ comments: 350 });
  expect(await thread(8)).toMatchObject([{ text: 'Comment 1', replyCount: 599 }]);
});

test('a ring of replies, and ids that are missing or repeated, lose and double nothing', async () => {
  const comments = [
    { id: 1, parent: 2 },
    { id: 2, parent: 1 },
    { id: 3, parent: 3 },
    { id: 3 },
    { id: '' },
    { id: '' },
  ];
  expect((await run([post(9, comments), post(9, comments)])).created.comments).toBe(6);
  expect((await run([post(9, comments)])).created).toEqual({});
  expect((await outline(9)).flat()).toHaveLength(6);
});

test.skipIf(!hasSamples)("every comment of WordPress's test data is brought or named", async () => {
  const report = await runImport(site.platform, {
    path: `${samples}/wordpress/theme-unit-test.xml`,
    dryRun: true,
  });
  expect(report.created.comments + report.skipped.comments).toBe(33);
  expect(lossesOf(report)['Pingbacks and trackbacks are left out.']).toEqual(['4 comments']);
});
