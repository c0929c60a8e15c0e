import { basename } from 'node:path';
import sharp from 'sharp';
import type { Finding } from '#server/platform/finding.ts';
import { newId } from '#server/platform/ids.ts';
import type { Settings } from '#server/platform/settings.ts';
import { sendToImgbb } from './imgbb-store.ts';
import { StoreFailure } from './picture-store.ts';
import { createS3Store } from './s3-store.ts';

export async function checkS3({ services: { s3, timeoutMs } }: Settings): Promise<Finding[]> {
  const subject = 'S3';
  if (!s3) return [{ subject, state: 'off', says: 'No bucket is configured for pictures.' }];
  try {
    const [store, id, full] = [createS3Store(s3, timeoutMs), newId(), await onePixel()];
    const { address } = await store.put(id, { width: 1, height: 1, full, smaller: [] });
    const copy = await store.read(id, basename(address)).finally(() => store.remove(id, address));
    if (!copy?.equals(full)) throw new StoreFailure('S3 did not give back what it was sent.', 502);
    return [{ subject, state: 'ok', says: `Wrote, read and deleted a test picture in ${s3.bucket}.` }];
  } catch (error) {
    const fix =
      'Check S3_ENDPOINT, S3_REGION and S3_BUCKET, and that S3_ACCESS_KEY_ID with S3_SECRET_ACCESS_KEY may put, get and delete objects.';
    return [{ subject, state: 'failed', says: reasonOf(error), fix }];
  }
}

export async function checkImgbb({ services: { imgbb, s3, timeoutMs } }: Settings): Promise<Finding[]> {
  const subject = 'ImgBB';
  if (!imgbb) return [{ subject, state: 'off', says: 'No key is configured for pictures.' }];
  if (s3)
    return [
      { subject, state: 'warning', says: 'New pictures go to S3 instead.', fix: 'Unset IMGBB_API_KEY.' },
    ];
  try {
    await sendToImgbb(imgbb, timeoutMs, { id: newId(), bytes: await onePixel(), expirySeconds: 60 });
    return [{ subject, state: 'ok', says: 'Uploaded a test picture that is set to expire in a minute.' }];
  } catch (error) {
    const fix =
      'Check IMGBB_API_KEY against https://api.imgbb.com, and that this machine can reach that address.';
    return [{ subject, state: 'failed', says: reasonOf(error), fix }];
  }
}

function onePixel(): Promise<Buffer> {
  return sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } })
    .webp()
    .toBuffer();
}

/** Any other error may quote an address with a key in it. */
function reasonOf(error: unknown): string {
  return error instanceof StoreFailure ? error.reason : 'No request can be made from these settings.';
}
