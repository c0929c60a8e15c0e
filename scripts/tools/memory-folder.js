import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

const sharedMemory = '/dev/shm';
const neededBytes = 8 * 2 ** 30;

/**
 * The tests make a thousand databases, and Chromium a file for each frame that it draws. Where memory is
 * plentiful they go there, so that a slow disk does not slow the run.
 * @returns {void}
 */
export function keepTemporaryFilesInMemory() {
  if (process.env.TMPDIR || !existsSync(sharedMemory)) return;
  const { bavail, bsize } = statfsSync(sharedMemory);
  if (Math.min(bavail * bsize, process.availableMemory()) < neededBytes) return;

  const folder = mkdtempSync(join(sharedMemory, 'broadsheet-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
}
