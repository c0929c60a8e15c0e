import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { limits } from '#contract/limits.ts';
import { ok } from '../support/client.ts';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { expectProblem } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { articleForm, becomeAdmin, drawPicture, publisherName, remotePicture } from '../support/newsroom.ts';

const megabyte = 1024 * 1024;
/** The heap has a cap. Buffers and pictures lie outside it, so the process also tells its peak as it ends. */
const tellPeak = "process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS*1024))";
const env = { NODE_OPTIONS: `--max-old-space-size=192 --import=data:text/javascript,${tellPeak}` };
const formOverhead = 64 * 1024;
const mostMemory = 500 * megabyte;

/** The answers to a body that is announced as 100 GB, and to one that has passed `size` and does not end. */
async function answersToEndless({ origin, token }, method, path, type, head, size) {
  async function answerTo(start, length) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': type, ...length };
    const sending = request(`${origin}/api${path}`, { method, headers, agent: false });
    sending.write(start);
    const [answer] = await once(sending, 'response');
    sending.on('error', () => {});
    const { detail } = JSON.parse(await text(answer));
    sending.destroy();
    return `${answer.statusCode} ${detail}`;
  }
  return [await answerTo(head, { 'content-length': 1e11 }), await answerTo(head.padEnd(size + 1))];
}

const twice = (pattern) => [expect.stringMatching(pattern), expect.stringMatching(pattern)];

// bad-input.test.ts and pictures.test.ts try the limits themselves.
test.runIf(isWholeMatrix)(
  'a server with little memory takes what is just within each limit, and refuses what is far past it',
  async () => {
    const server = await openTerminal().serve(['serve', '--port', '0'], { env });
    const setUpLink = async () => (await server.prints(/one-time link: (\S+)\n/))[1];
    const admin = await (await becomeAdmin({ visitor: server.visitor, setUpLink })).useToken();
    ok(await admin.post('/publishers', { publisherName, publisherImage: remotePicture }));
    const submit = (fields) => admin.post('/articles', articleForm(fields));
    const [live, pending] = [ok(await submit()).insertedId, ok(await submit()).insertedId];
    ok(await admin.patch(`/approveArticles/${live}`));

    for (const [most, send] of [
      [limits.title, (articleTitle) => submit({ articleTitle })],
      [limits.text, (articleDescription) => submit({ articleDescription })],
      [limits.text, (articleBody) => submit({ articleBody })],
      [limits.name, (name) => admin.patch('/me', { name, photoURL: null })],
      [limits.review, (text) => admin.put(`/approvedArticles/${live}/myReview`, { text, rating: 4 })],
      [
        limits.declineReason,
        (declineReason) => admin.patch(`/declineArticles/${pending}`, { declineReason }),
      ],
    ]) {
      expectProblem(await send('x'.repeat(2_000_000)), 400, most.toLocaleString('en'));
      ok(await send('x'.repeat(most - 1)));
    }

    const search = (length) => admin.get(`/search?q=${'x'.repeat(length)}`);
    ok(await search(limits.search - 1));
    expectProblem(await search(10_000), 400, /200 characters/);
    expectProblem(await search(30_000), 400, /16 KB/);

    ok(
      await admin.post('/articles', JSON.stringify(articleForm()).padEnd(limits.jsonBytes - 1), {
        'content-type': 'application/json',
      }),
    );
    expect(
      await answersToEndless(admin, 'POST', '/articles', 'application/json', '{', limits.jsonBytes),
    ).toEqual(twice(/^413 .*2 MB/));

    function endlessFile(method, path, field, most) {
      const head = `--b\r\nContent-Disposition: form-data; name="${field}"; filename="a"\r\n\r\n`;
      return answersToEndless(
        admin,
        method,
        path,
        'multipart/form-data; boundary=b',
        head,
        most + formOverhead,
      );
    }
    const jpeg = await drawPicture(1, 1)
      .toColourspace('b-w')
      .resize(10_000, 9_999, { fit: 'fill', kernel: 'nearest' })
      .jpeg({ optimiseCoding: false })
      .toBuffer();
    ok(await admin.upload(Buffer.concat([jpeg], limits.pictureBytes - 1)));
    expect(await endlessFile('POST', '/images', 'image', limits.pictureBytes)).toEqual(twice(/^413 .*25 MB/));
    jpeg.writeUInt32BE(0xff00ff00, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);
    expectProblem(await admin.upload(jpeg), 413, /100 megapixels/);

    const announce = (size) => admin.post('/imports', { fileName: 'all.xml', size });
    expectProblem(await announce(1000 * limits.importBytes), 413, /2 GB/);
    // A disk with less room than that is a refusal of another kind.
    expect([200, 507]).toContain((await announce(limits.importBytes - 1)).status);
    const { _id: id } = ok(await announce(100 * megabyte));
    expect(await endlessFile('PUT', `/imports/${id}/file`, 'piece', limits.importPieceBytes)).toEqual(
      twice(/^413 .*8 MB/),
    );

    const { code, stdout } = await server.stop();
    expect(code).toBe(0);
    expect(Number(/peak (\d+)/.exec(stdout)[1])).toBeLessThan(mostMemory);
  },
);

test('a file for import is judged by its size before it is read', async () => {
  const terminal = openTerminal();
  const file = join(terminal.folder, 'all.xml');
  writeFileSync(file, '');
  // A file that is all hole takes no room.
  truncateSync(file, 4 * limits.importBytes);
  expectRefusal(await terminal.run(['import', file, '--dry-run'], { env }), /limit of 2 GB/);
});
