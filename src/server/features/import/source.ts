import type { Readable } from 'node:stream';

export interface SourceFile {
  /** Within its folder or archive, with forward slashes. */
  path: string;
  size: number;
  /** Its bytes, unpacked. It can be opened again and again. */
  open: () => Promise<Readable>;
}

/** What was given to import, be it one file, a folder, a zip or a gzip. */
export interface Source {
  name: string;
  files: SourceFile[];
  close: () => Promise<void>;
}
