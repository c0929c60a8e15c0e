import { bucketOf } from '#server/features/base/pictures/picture-files.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import { createDiskFiles } from './disk-files.ts';
import type { FileRow, FileStore } from './file-store.ts';
import { createS3Files } from './s3-files.ts';

/** ImgBB takes only pictures. */
export function storeForNewFiles(settings: Settings): FileStore {
  return storeOf(settings, { store: settings.services.s3 ? 's3' : 'disk' });
}

/** A file stays in the store that took it. */
export function storeOf(settings: Settings, { store }: Pick<FileRow, 'store'>): FileStore {
  if (store === 'disk') return createDiskFiles(settings.dataFolder);
  const bucket = bucketOf(settings);
  if (!bucket) throw new OperatorError('Some files are in an S3 bucket, but S3 is not configured.');
  return createS3Files(bucket, settings);
}
