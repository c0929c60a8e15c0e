import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';

const site = await mailedNewsroomForFile({ RATE_LIMITS: 'on' });
const editor = await site.staff('editor');
const visitor = site.visitor();
await site.publish();

let made = 0;
const words = (more) => ({
  title: 'The quay',
  text: `Mend step ${++made}.`,
  signature: 'A walker',
  place: '',
  ...more,
});
const send = async (by, more) => ok(await by.post('/letters', words(more))).insertedId;
const decide = (id, status, more) => editor.put(`/deskLetters/${id}/status`, { status, ...more });
const atDesk = async (id) => ok(await editor.get(`/deskLetters/${id}`));
const setPage = async (state) => ok(await editor.put('/lettersPage', { state }));
const shown = async (...paths) => {
  const pages = await Promise.all(paths.map((path) => visitor.page(path)));
  return pages.map(({ body }) => body).join();
};

test('a paper shows nothing of letters until an editor opens the page', async () => {
  expect((await visitor.page('/letters')).status).toBe(404);
  expect(await shown('/', '/sitemap.xml')).not.toMatch(/href="\/(?:letters|myLetters)|letters<\/loc>/);
  expectProblem(await (await site.member()).post('/letters', words()), 409, /not taking letters/);
  await setPage('open');
  expect(await shown('/')).toMatch(/href="\/myLetters".*href="\/letters"/s);
  expect(await shown('/letters')).toContain('No letters have been published yet.');
});

test('a letter is public only once published, as edited, and what was sent is kept', async () => {
  const writer = await site.member('Account Name');
  const sent = words({ text: 'RAMBLING <b>bold</b>' });
  const id = ok(await writer.post('/letters', { ...sent, status: 'published', reply: 'Forged' })).insertedId;
  const places = ['/', '/letters', `/letters/${id}`];
  expect(await shown(...places)).not.toContain('RAMBLING');
  expectProblem(await visitor.get(`/letters/${id}`), 404);
  expect(await atDesk(id)).toMatchObject({
    status: 'waiting',
    writerName: 'Account Name',
    edited: { reply: '' },
  });

  const edited = { ...sent, text: 'BRIEF <b>bold</b>', reply: 'We agree.' };
  ok(await editor.put(`/deskLetters/${id}`, edited));
  expect(JSON.stringify(ok(await writer.get('/myLetters')))).not.toContain('BRIEF');
  ok(await decide(id, 'published'));
  for (const path of places) expect(await shown(path)).toContain('BRIEF &lt;b&gt;bold');
  expect(await shown(...places, '/api/letters')).not.toMatch(/RAMBLING|Account Name/);
  expect(ok(await visitor.get('/letters'))).toEqual([
    { _id: id, ...edited, isEdited: true, publishedAt: expect.any(String) },
  ]);
  expect(await shown('/sitemap.xml')).toContain('/letters</loc>');
  expect(ok(await writer.get('/myLetters'))).toMatchObject([{ sent, status: 'published' }]);

  ok(await editor.put(`/deskLetters/${id}`, { ...edited, text: 'MENDED' }));
  for (const path of places) expect(await shown(path)).toContain('MENDED');
  ok(await decide(id, 'waiting'));
  expect(await shown(...places)).not.toContain('MENDED');
  expect(ok(await site.admin.get('/audit?kind=feedback')).map(({ action }) => action)).toEqual([
    'letter.putBack',
    'letter.edited',
    'letter.published',
    'letter.edited',
  ]);
});

test('a second editor can neither overwrite nor publish what they have not read', async () => {
  const id = await send(await site.member());
  const { version: seenVersion, edited } = await atDesk(id);
  const { version } = ok(
    await site.admin.put(`/deskLetters/${id}`, { ...edited, title: 'First', seenVersion }),
  );
  expectProblem(await editor.put(`/deskLetters/${id}`, { ...edited, title: 'Second', seenVersion }), 409);
  expectProblem(await decide(id, 'published', { seenVersion }), 409);
  const answers = await Promise.all(
    ['published', 'declined'].map((to) => decide(id, to, { seenVersion: version })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
});

test('its writer is mailed once however often it is published, and sees why it is declined', async () => {
  const writer = await site.verifiedMember();
  const id = await send(writer);
  const { version: seenVersion } = await atDesk(id);
  for (const modifiedCount of [1, 0])
    expect(ok(await decide(id, 'published', { seenVersion }))).toEqual({ modifiedCount });
  ok(await decide(id, 'declined', { reason: 'Too late.' }));
  expect(ok(await writer.get('/myLetters'))).toMatchObject([{ status: 'declined', reason: 'Too late.' }]);
  ok(await decide(id, 'published'));
  const subjects = await site.subjectsTo(writer.email);
  expect(subjects.filter((subject) => subject === 'Your letter is published')).toHaveLength(1);
});

test('only its writer and the desk can delete a letter, which leaves the page at once', async () => {
  const writer = await site.member();
  const id = await send(writer, { text: 'REGRETTED' });
  ok(await decide(id, 'published'));
  expect(await shown('/letters')).toContain('REGRETTED');
  expectProblem(await (await site.member()).delete(`/letters/${id}`), 404);
  ok(await writer.delete(`/letters/${id}`));
  expect(await shown('/', '/letters')).not.toContain('REGRETTED');
  expectProblem(await decide(id, 'published'), 404, /withdrawn/);
});

test('repeats, floods and overlong letters are refused, and unverified writers bury nobody', async () => {
  const writer = await site.member();
  expectFieldError(await writer.post('/letters', words({ text: 'x'.repeat(5001) })), 'text', /5,000/);
  await send(writer, { text: 'Once.' });
  expectProblem(await writer.post('/letters', words({ text: 'Once.' })), 409, /already/);
  for (let count = 1; count < 5; count++) await send(writer);
  expectProblem(await writer.post('/letters', words()), 429, /Too many letters/);
  const id = await send(await site.verifiedMember());
  expect(ok(await editor.get('/deskLetters'))[0]._id).toBe(id);
});

test('a closed page keeps its letters and takes none; one that is off shows none', async () => {
  const writer = await site.member();
  const [printed, waiting] = [await send(writer, { text: 'PRINTED' }), await send(writer)];
  ok(await decide(printed, 'published'));
  await setPage('closed');
  expect(await shown('/letters')).toContain('PRINTED');
  expect(await shown('/', '/letters')).not.toContain('Write a letter');
  expectProblem(await writer.post('/letters', words()), 409);
  await setPage('off');
  expect(await shown('/', '/letters', `/letters/${printed}`, '/api/letters')).not.toContain('PRINTED');
  expectProblem(await decide(waiting, 'published'), 409, /page is off/);
});
