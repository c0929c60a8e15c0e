import { limits } from '#contract/limits.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

export interface SourceLimits {
  /** For the file that is given, and for each one in a folder or archive. */
  fileBytes: number;
  /** For all files of a zip together. */
  unpackedBytes: number;
  entries: number;
}

export const importLimits: SourceLimits = {
  fileBytes: limits.importBytes,
  unpackedBytes: limits.importUnpackedBytes,
  entries: limits.importArchiveEntries,
};

/** `what` is the sentence's start, such as `site.zip unpacks to`. */
export function tooLarge(what: string, limit: number): OperatorError {
  const stated = limit >= 1024 ** 3 ? `${limit / 1024 ** 3} GB` : `${limit.toLocaleString('en')} bytes`;
  return new OperatorError(`${what} more than the limit of ${stated}.`);
}
