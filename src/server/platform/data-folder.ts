import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { errorCode, errorMessage, OperatorError } from './operator-error.ts';

const causes: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENOENT: 'it cannot be created there',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'it is a file',
};

/** Why a file or folder could not be written, in plain words. */
export function causeOf(error: unknown): string {
  return causes[errorCode(error) ?? ''] ?? errorMessage(error);
}

/** Creates the folder if need be, and proves that it can be written. */
export async function prepareDataFolder(folder: string): Promise<void> {
  const probe = join(folder, `.probe-${process.pid}-${randomBytes(4).toString('hex')}`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(probe, 'probe').finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw new OperatorError(`The data folder ${folder} cannot be written: ${causeOf(error)}.`);
  }
}

/** For a file that is about to be written. `data/broadsheet.db` is easily taken for what is to be copied. */
export function refuseSiteFile(folder: string, file: string): void {
  if (!existsSync(file) || !existsSync(folder)) return;
  if (realpathSync(dirname(file)) !== realpathSync(folder)) return;
  if (!/^(?:broadsheet\.db(?:-wal|-shm)?|secret|DEMO|\.env)$/i.test(basename(file))) return;
  throw new OperatorError(`${file} is part of the site; name a new file to write.`);
}

/** The site's signing secret, generated on first use. */
export async function keptSecret(folder: string): Promise<string> {
  const file = join(folder, 'secret');
  const kept = await readFile(file, 'utf8').catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
  });
  if (kept !== undefined && kept.trim().length < 32) {
    throw new OperatorError(
      `The file ${file} is damaged; restore it, or delete it, which signs everyone out.`,
    );
  }
  if (kept) return kept.trim();

  // Linking a finished file fails if another process came first, so all agree on one whole secret.
  const draft = `${file}.${randomBytes(4).toString('hex')}`;
  await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
  await link(draft, file).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
  await rm(draft);
  return keptSecret(folder);
}
