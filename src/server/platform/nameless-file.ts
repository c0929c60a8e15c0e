import { type FileHandle, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from './ids.ts';

/** A file with no name is gone once it is closed, even by a crash. The system's temporary folder may be in memory. */
export async function openNameless(folder: string): Promise<{ writing: FileHandle; reading: FileHandle }> {
  const path = join(folder, `.upload-${newId()}`);
  const writing = await open(path, 'wx', 0o600);
  try {
    return { writing, reading: await open(path, 'r') };
  } catch (error) {
    await writing.close();
    throw error;
  } finally {
    await unlink(path);
  }
}
