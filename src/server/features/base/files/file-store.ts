import type { Selectable } from 'kysely';
import type { Readable } from 'node:stream';
import type { Tables } from '#server/platform/database/tables.ts';
import type { ReceivedFile } from './receive-file.ts';

export type FileRow = Selectable<Tables['files']>;

/** Both ends count. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface FileStore {
  name: FileRow['store'];
  put: (id: string, file: ReceivedFile) => Promise<void>;
  /** Undefined when the file is gone. */
  read: (id: string, range?: ByteRange) => Promise<Readable | undefined>;
  /** Safe to repeat. */
  remove: (id: string) => Promise<void>;
}
