import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '#contract/limits.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { freePort } from '../support/free-port.ts';
import { startSite } from '../support/site.ts';

const site = await newsroomForFile();
const { admin } = site;
const storedFiles = () => readdir(join(site.folder, 'imports'));
const latest = async (client = admin) => ok(await client.get('/imports/latest')).upload;
const run = (id, options, client = admin) => client.post(`/imports/${id}/run`, options);
const liveCount = async () => Number((await admin.get('/approvedArticles')).headers.get('x-total-count'));

function archive(count, name, date = '2024-02-01') {
  const rows = Array.from(
    { length: count },
    (_, row) => `${name} ${row},The tide came in.,${date},published`,
  );
  return Buffer.from(['title,body,date,status', ...rows].join('\n'));
}

function sendPiece(id, offset, bytes, client = admin) {
  const form = new FormData();
  form.set('piece', new Blob([bytes]));
  return client.put(`/imports/${id}/file?offset=${offset}`, form);
}

async function upload(bytes, fileName = 'articles.csv') {
  const { _id } = ok(await admin.post('/imports', { fileName, size: bytes.length }));
  ok(await sendPiece(_id, 0, bytes));
  return _id;
}

async function outcome() {
  await expect
    .poll(async () => (await latest()).state, { timeout: 30_000, interval: 20 })
    .not.toMatch(/ing$/);
  return latest();
}

test('a file past the limit, or an empty one, is refused before any of it is sent', async () => {
  const announce = (size) => admin.post('/imports', { fileName: 'all.xml', size });
  expectFieldError(await announce(limits.importBytes + 1), 'size', /2 GB/, 413);
  expectFieldError(await announce(0), 'size', /empty/);
});

test('a file arrives in pieces, is tried, then imported as the dry run said, and is deleted', async () => {
  const bytes = archive(3, 'Tide');
  const { _id: id } = ok(await admin.post('/imports', { fileName: '../../a.csv', size: bytes.length }));
  expect(ok(await sendPiece(id, 0, bytes.subarray(0, 40))).received).toBe(40);
  expect(ok(await sendPiece(id, 0, bytes.subarray(0, 40))).received).toBe(40);
  expectProblem(await run(id), 409, /not arrived whole/);
  expectProblem(await sendPiece(id, 50, bytes.subarray(50)), 409, /byte 40/);
  expectProblem(await sendPiece(id, 40, bytes), 413, /announced/);
  expect(ok(await sendPiece(id, 40, bytes.subarray(40))).state).toBe('ready');
  expect(await readdir(join(site.folder, 'imports', id))).toHaveLength(1);

  expectFieldError(await run(id, { oldSite: 'example' }), 'oldSite');
  ok(await run(id, { isDryRun: true }));
  const { report } = await outcome();
  expect([report.created.articles, await liveCount()]).toEqual([3, 0]);
  ok(await run(id));
  expect(await outcome()).toMatchObject({ state: 'done', report, hasFile: false });
  expect(await liveCount()).toBe(3);
  await expect.poll(storedFiles).toEqual([]);
  expectProblem(await run(id), 409, /upload it again/);
});

test('a refused file says why, and stays for a run with other options', async () => {
  const id = await upload(archive(1, 'Fog', '01/02/2020'));
  ok(await run(id));
  const { state, failure } = await outcome();
  expect([state, failure]).toEqual(['failed', expect.stringMatching(/day|month/)]);
  expect(failure).not.toContain(site.folder);
  ok(await run(id, { dateOrder: 'dmy' }));
  await outcome();
  expect(ok(await admin.get('/approvedArticles?search=fog'))[0].postedDate).toMatch(/^2020-02-01/);
});

test('a dry run names the encoding that it took, and another can be chosen', async () => {
  const id = await upload(Buffer.from('title,body\nK\xF8benhavn,The tide came in.\n', 'latin1'));
  ok(await run(id, { isDryRun: true }));
  expect((await outcome()).report).toMatchObject({
    encodings: { 'windows-1252': 1 },
    warnings: expect.arrayContaining([expect.stringMatching(/windows-1252, which gives “ø”.* encoding\.$/)]),
  });
  expectFieldError(await run(id, { encoding: 'ansi' }), 'encoding', /windows-1250/);
  ok(await run(id, { encoding: 'windows-1250' }));
  expect(await outcome()).toMatchObject({
    encoding: 'windows-1250',
    report: { encodings: { 'windows-1250': 1 } },
  });
  expect(ok(await admin.get('/approvedArticles?search=benhavn'))[0].articleTitle).toBe('Křbenhavn');
});

test('the export downloads as a zip, and is recorded', async () => {
  const { headers, bytes } = await admin.get('/export');
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    'application/zip',
    'no-store',
  ]);
  expect(bytes.subarray(-22, -18).toString('latin1')).toBe('PK\x05\x06');
  expect(ok(await admin.get('/audit'))[0]).toMatchObject({ action: 'site.exported', actorName: admin.name });
});

test('two processes run one import between them, which a shutdown or an admin can interrupt', async () => {
  const second = await startSite({ env: { ...site.environment, PORT: String(await freePort()) } });
  const colleague = Object.assign(second.visitor(), { cookies: admin.cookies });
  // Far more than can be imported before it is stopped.
  const id = await upload(archive(40_000, 'Gale'));
  expect(statusesOf(await Promise.all([run(id, {}, colleague), run(id, {}, colleague)]))).toEqual([200, 409]);
  const refusals = await Promise.all([run(id), admin.post('/imports', { fileName: 'b.csv', size: 1 })]);
  await second.stop();
  expect(statusesOf(refusals)).toEqual([409, 409]);
  expect((await latest()).state).toBe('interrupted');
  ok(await run(id));
  ok(await admin.delete(`/imports/${id}/run`));
  expect(await outcome()).toMatchObject({ state: 'interrupted', hasFile: true });
});

test('a run whose process died counts as interrupted, and a file that nobody uses goes after a day', async () => {
  const id = await upload(archive(1, 'Calm'));
  await site.platform.db.updateTable('importUpload').set({ state: 'running' }).execute();
  expectProblem(await admin.delete(`/imports/${id}`), 409, /running/);
  expect(ok(await admin.delete(`/imports/${id}/run`)).state).toBe('stopping');
  site.clock.advance(31_000);
  expect(await latest()).toMatchObject({ state: 'interrupted', hasFile: true });
  expect(await storedFiles()).toEqual([id]);
  site.clock.advance(25 * 3_600_000);
  await site.catchUp();
  expect(await storedFiles()).toEqual([]);
});
