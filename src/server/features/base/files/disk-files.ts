import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flushFolder } from '#server/features/base/pictures/disk-store.ts';
import { errorCode } from '#server/platform/operator-error.ts';
import type { FileStore } from './file-store.ts';
import { piecesOf } from './receive-file.ts';

export function fileFolder(dataFolder: string): string {
  return join(dataFolder, 'files');
}

export function createDiskFiles(dataFolder: string): FileStore {
  const root = fileFolder(dataFolder);
  const remove = (id: string): Promise<void> => rm(join(root, id), { force: true });

  return {
    name: 'disk',

    async put(id, file) {
      await mkdir(root, { recursive: true });
      try {
        await writeFile(join(root, id), piecesOf(file), { mode: 0o600, flush: true });
        await Promise.all([root, dataFolder].map(flushFolder));
      } catch (error) {
        await remove(id);
        throw error;
      }
    },

    async read(id, range) {
      try {
        return (await open(join(root, id))).createReadStream(range);
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return undefined;
        throw error;
      }
    },

    remove,
  };
}
