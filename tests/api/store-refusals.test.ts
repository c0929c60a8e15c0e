import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { writeBackup } from '#server/features/operations/backup/write-backup.ts';
import { writeExport } from '#server/features/operations/export/write-export.ts';
import { s3Error, startImgbb, startS3 } from '../stand-ins/picture-stores.ts';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { drawPicture } from '../support/newsroom.ts';

const [s3, imgbb] = [await startS3(), await startImgbb()];
afterAll(() => [s3, imgbb].forEach((store) => store.stop()));
const site = await newsroomForFile({ env: s3.env });
const documentedRights = s3.allowed;
afterEach(() => void Object.assign(s3, { allowed: documentedRights, passingFaults: [], fault: undefined }));

// So small that it has one size, and takes one request.
const photo = await drawPicture(50, 30).png().toBuffer();
const upload = async (paper = site) => ok(await paper.admin.upload(photo)).data.display_url;
const statusOf = async (address) => (await site.visitor().page(address)).status;
const backUp = (changes) => {
  const { settings } = site.platform;
  const services = { ...settings.services, s3: { ...settings.services.s3, ...changes } };
  return writeBackup({ ...site.platform, settings: { ...settings, services } }, join(site.folder, 'backup'));
};

test.each([
  ['may not list the bucket', []],
  ['may list it', ['LIST']],
])('to a key that %s, a lost file is a missing picture and stops nothing', async (_name, more) => {
  s3.allowed = [...documentedRights, ...more];
  const address = await upload();
  await site.publish({ articleImage: address });
  s3.objects.delete(address.slice(1));

  expect((await backUp()).missingFiles).toContain(address);
  const exported = await writeExport(site.platform, createWriteStream(join(site.folder, 'export.zip')));
  expect(exported.missingPictures).toContain(address);
  expect(await statusOf(address)).toBe(404);
  expect(await statusOf(address.replace('50x30.webp', 'card.jpg'))).toBe(404);
});

test('a key that is wrong, or may not read, fails a backup instead of leaving its pictures out', async () => {
  const address = await upload();
  await expect(backUp({ secretAccessKey: 'mistyped' })).rejects.toThrow('403 (SignatureDoesNotMatch)');
  for (const allowed of [['PUT', 'DELETE'], []]) {
    s3.allowed = allowed;
    await expect(backUp()).rejects.toThrow('403 (AccessDenied)');
    expect(await statusOf(address)).toBe(502);
  }
});

test.each([
  ['SlowDown', s3Error(503, 'SlowDown')],
  ['InternalError', s3Error(500, 'InternalError')],
  ['RequestTimeout', s3Error(400, 'RequestTimeout')],
  ['a 429', 429],
  ['a cut connection', 'drop'],
])('S3 is asked again after %s, for an upload and for a reader', async (_name, fault) => {
  s3.passingFaults = [fault];
  const address = await upload();
  s3.passingFaults = [fault];
  expect(await statusOf(address)).toBe(200);
});

test.each([
  ['a refusal', s3Error(403, 'InvalidAccessKeyId'), 502],
  ['a wish to be left alone for an hour', [503, '', { 'retry-after': '3600' }], 503],
])('S3 is not asked again after %s', async (_name, fault, status) => {
  s3.passingFaults = [fault];
  expectProblem(await site.admin.upload(photo), status);
});

test('ImgBB, where nothing can be deleted, is asked again only when it has turned the picture away', async () => {
  const paper = await siteForTest({ env: imgbb.env });
  imgbb.passingFaults = [503, 429];
  await upload(paper);
  for (const fault of [500, 504, 'drop']) {
    imgbb.passingFaults = [fault];
    expectProblem(await paper.admin.upload(photo), 503);
  }
  expect(imgbb.uploads).toHaveLength(1);
});
