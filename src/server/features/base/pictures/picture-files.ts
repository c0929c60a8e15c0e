import { OperatorError } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import { pictureFolder, readFromDisk } from './disk-store.ts';
import { StoreFailure, type StoreName } from './picture-store.ts';
import { createS3Store, type S3Store } from './s3-store.ts';

export interface KeptPicture {
  id: string;
  address: string;
  store: StoreName;
}

export function bucketOf({ services }: Settings): S3Store | undefined {
  return services.s3 && createS3Store(services.s3, services.timeoutMs);
}

/** Reads one size of a picture from the store that holds it. A file that is gone is undefined. */
export function pictureReader(
  settings: Settings,
): (picture: KeptPicture, file: string) => Promise<Buffer | undefined> {
  const bucket = bucketOf(settings);
  return async ({ id, store }, file) => {
    if (store !== 's3') return readFromDisk(pictureFolder(settings.dataFolder), id, file);
    if (!bucket) throw new OperatorError('Some pictures are in an S3 bucket, but S3 is not configured.');
    return bucket.read(id, file).catch(explainToOperator);
  };
}

/** A store's failure is worded for readers, and keeps its reason apart. */
export function explainToOperator(error: unknown): never {
  throw error instanceof StoreFailure ? new OperatorError(error.reason) : error;
}
