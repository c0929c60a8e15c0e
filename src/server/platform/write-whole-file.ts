import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { causeOf } from './data-folder.ts';
import { errorCode, OperatorError } from './operator-error.ts';

/** Writes a file that only its owner can read. It gets its name once `write` has ended the stream. */
export async function writeWholeFile<Result>(
  file: string,
  write: (destination: Writable) => Promise<Result>,
): Promise<Result> {
  if (existsSync(file) && !(await stat(file)).isFile()) {
    throw new OperatorError(`${file} is not a file; name the file to write.`);
  }
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const destination = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(destination, 'open').catch((error: unknown) => {
    // verbatim: for the operator
    const cause = errorCode(error) === 'ENOENT' ? `there is no folder ${dirname(file)}` : causeOf(error);
    throw new OperatorError(`The file ${file} cannot be written: ${cause}.`);
  });
  try {
    const result = await write(destination);
    await rename(draft, file);
    return result;
  } catch (error) {
    destination.destroy();
    await rm(draft, { force: true });
    if (errorCode(error) !== 'ENOSPC') throw error;
    throw new OperatorError(`The file ${file} cannot be written: ${causeOf(error)}.`);
  }
}
