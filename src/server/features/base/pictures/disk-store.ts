import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pictureAddress } from '#contract/picture-address.ts';
import { errorCode } from '#server/platform/operator-error.ts';
import type { PictureStore } from './picture-store.ts';

export function pictureFolder(dataFolder: string): string {
  return join(dataFolder, 'pictures');
}

export function createDiskStore(dataFolder: string): PictureStore {
  const root = pictureFolder(dataFolder);
  const remove = (id: string): Promise<void> => rm(join(root, id), { recursive: true, force: true });

  return {
    name: 'disk',

    async put(id, { width, height, full, smaller }) {
      const address = pictureAddress({ id, width, height });
      const folder = join(root, id);
      try {
        await mkdir(folder, { recursive: true });
        const writes = [
          writeFile(join(folder, basename(address)), full, { flush: true }),
          ...smaller.map((size) =>
            writeFile(join(folder, `${size.width}.webp`), size.bytes, { flush: true }),
          ),
        ];
        // The folder cannot be removed after one has failed while another is still writing.
        await Promise.allSettled(writes);
        await Promise.all(writes);
        await Promise.all([folder, root].map(flushFolder));
      } catch (error) {
        await remove(id);
        throw error;
      }
      return { address };
    },

    remove,
  };
}

/** Undefined when the folder has no such file. */
export async function readFromDisk(root: string, id: string, file: string): Promise<Buffer | undefined> {
  try {
    return await readFile(join(root, id, file));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A flushed file can still vanish in a power cut unless its folder's entry is flushed too. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}
