import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '#contract/limits.ts';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile } from '../support/fixtures.ts';
import { drawPicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const picture = await drawPicture(90, 60).jpeg().toBuffer();
const opening = '--b\r\nContent-Disposition: form-data; name="image"; filename="a.jpg"\r\n\r\n';
const member = async () => (await site.member()).useToken();

/** Announces the largest picture, sends `bytes` of it and then nothing more. */
async function beginUpload({ token }, bytes) {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'multipart/form-data; boundary=b',
    'content-length': limits.pictureBytes,
  };
  const upload = request(`${site.url}/api/images`, { method: 'POST', headers }).on('error', () => {});
  onTestFinished(() => void upload.destroy());
  const state = { status: undefined };
  upload.on('response', ({ statusCode }) => (state.status = statusCode));
  const arrived = once(site.app.http.server, 'request');
  upload.write(opening);
  await Promise.all([arrived, new Promise((sent) => upload.write(bytes, sent))]);
  return state;
}

/** The files in which this site's uploads arrive, as Linux lists them. */
function openUploads() {
  return readdirSync('/proc/self/fd').filter((number) => {
    try {
      return readlinkSync(`/proc/self/fd/${number}`).startsWith(`${site.folder}/.upload-`);
    } catch {
      return false;
    }
  });
}

test.runIf(existsSync('/proc/self/fd'))('a sender who hangs up at once leaves no file open', async () => {
  const sender = await member();
  site.app.http.server.once('request', (arriving) => arriving.destroy());
  await expect(sender.upload(picture)).rejects.toThrow('fetch failed');

  ok(await sender.upload(picture));
  await expect.poll(openUploads).toEqual([]);
});

test("slow uploads hold up nobody's upload, not even their sender's", async () => {
  const slow = await atOnce(5, member);
  const uploads = [];
  for (const sender of slow) {
    for (let begun = 0; begun < 6; begun++) uploads.push(await beginUpload(sender, picture));
  }

  for (const uploader of [site.admin, await member(), slow[0]]) ok(await uploader.upload(picture));
  expect(uploads.filter(({ status }) => status)).toEqual([]);
});

test('when unfinished uploads fill the room, the account that holds most of it makes way', async () => {
  const nearlyAll = Buffer.alloc(limits.pictureBytes - 2 ** 20);
  const [greedy, other, modest] = await atOnce(3, member);
  const statuses = async (sender, count) => {
    const uploads = [];
    while (uploads.length < count) uploads.push(await beginUpload(sender, nearlyAll));
    return () => uploads.flatMap(({ status }) => status ?? []);
  };
  const refusals = [await statuses(greedy, 6), await statuses(other, 4), await statuses(modest, 3)];

  await expect.poll(() => refusals.map((of) => of())).toEqual([[503], [], []]);
  ok(await modest.upload(picture));
});

test('one account cannot hold more than its own share of the room', async () => {
  const nearlyAll = Buffer.alloc(limits.pictureBytes - 2 ** 20);
  const greedy = await member();
  const uploads = [];
  while (uploads.length < 7) uploads.push(await beginUpload(greedy, nearlyAll));
  await expect.poll(() => uploads.flatMap(({ status }) => status ?? [])).toEqual([503]);
  ok(await site.admin.upload(picture));
});
