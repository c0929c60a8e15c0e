import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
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

export function holdsTooMuch(name: string, limit: number): OperatorError {
  return new OperatorError(t('{name} holds more than the limit of {size}.', { name, size: sizeOf(limit) }));
}

export function unpacksToTooMuch(name: string, limit: number): OperatorError {
  return new OperatorError(
    t('{name} unpacks to more than the limit of {size}.', { name, size: sizeOf(limit) }),
  );
}

function sizeOf(bytes: number): string {
  return bytes >= 1024 ** 3
    ? t('{size} GB', { size: bytes / 1024 ** 3 })
    : t('{bytes, number} bytes', { bytes });
}
