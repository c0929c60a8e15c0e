import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { articleForm, drawPicture } from '../support/newsroom.ts';
import { expectNoStrayPictures } from './soundness.ts';

const site = await newsroomForFile();
const { token } = await site.admin.useToken();
const picture = await drawPicture(8, 8).jpeg().toBuffer();
const addresses = [];
// More than the buffers between the two ends can hold, in one file and in many.
for (const megabytes of [24, ...Array(20).fill(1)]) {
  addresses.push(ok(await site.admin.upload(picture)).data.display_url);
  truncateSync(join(site.folder, addresses.at(-1)), megabytes * 2 ** 20);
}
const server = () => site.app.http.server;

const head = (call, ...headers) =>
  [`${call} HTTP/1.1`, 'Host: paper', `Authorization: Bearer ${token}`, ...headers, '\r\n'].join('\r\n');
const json = JSON.stringify(articleForm());
const submission = head(
  'POST /api/articles',
  'Content-Type: application/json',
  `Content-Length: ${json.length}`,
);
const upload = [
  head('POST /api/images', 'Content-Type: multipart/form-data; boundary=b', 'Content-Length: 900000'),
  '--b\r\nContent-Disposition: form-data; name="image"; filename="a.jpg"\r\n\r\n',
  picture.toString('latin1'),
].join('');
const beginnings = [submission + json.slice(0, -1), upload];
const downloads = [head(`GET ${addresses[0]}`), head('GET /api/export')];

/** Sends `text`, and resolves when the server has the connection. Nothing is read from it. */
async function send(text) {
  const accepted = once(server(), 'connection');
  const socket = connect(server().address().port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  socket.pause().write(text, 'latin1');
  await accepted;
  return socket;
}

async function expectNothingLeft() {
  const { db, traffic } = site.platform;
  const logged = () => site.logLines.map((line) => JSON.parse(line));
  await expect.poll(promisify((done) => server().getConnections(done))).toBe(0);
  await expect.poll(() => [traffic.reads, traffic.writes].map((gate) => gate.load().running)).toEqual([0, 0]);
  const exports = await db.selectFrom('audit').select('id').where('action', '=', 'site.exported').execute();
  await expect
    .poll(() => logged().filter(({ msg }) => msg === 'An export broke off'))
    .toHaveLength(exports.length);
  expect(await db.selectFrom('articles').select('id').execute()).toEqual([]);
  await expectNoStrayPictures(site.platform);
  expect(logged().filter(({ level }) => level >= 50)).toEqual([]);
}

/** Also ends the connections that the set-up kept alive. */
function restartWith(env) {
  Object.assign(site.environment, env);
  return site.restart();
}

test('clients that hang up or vanish midway leave nothing behind', async () => {
  await restartWith({});
  for (const drop of ['destroy', 'resetAndDestroy']) {
    for (const text of [...beginnings, ...downloads]) {
      const requested = once(server(), 'request');
      const socket = await send(text);
      await requested;
      if (downloads.includes(text)) await once(socket, 'readable');
      socket[drop]();
    }
  }

  await expectNothingLeft();
});

describe('past the time limit', () => {
  beforeAll(() => restartWith({ CLIENT_TIMEOUT_MS: '300' }));

  test('clients that stop sending, send by the drop or never read are hung up on', async () => {
    for (const text of ['', 'GET / HTTP/1.1\r\nHos', ...beginnings, ...downloads]) await send(text);
    const dripping = [await send('GET / HTTP/1.1\r\nHost: '), await send(upload)];
    const drip = setInterval(() => dripping.forEach((socket) => socket.write('a')), 50);
    onTestFinished(() => clearInterval(drip));

    await expectNothingLeft();
  });

  test('a client that only waits for the server is still answered', async () => {
    const timedOut = once(server(), 'connection').then(([socket]) => once(socket, 'timeout'));
    // SQLite has one connection, so the call waits for this transaction.
    const held = site.platform.db.transaction().execute(() => timedOut);

    const socket = await send(head('GET /api/health', 'Connection: close'));
    await held;

    expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 200 OK/);
  });
});
