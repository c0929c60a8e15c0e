import type { Readable } from 'node:stream';

export interface SourceFile {
  /** Within its folder or archive, with forward slashes. */
  path: string;
  size: number;
  /** Its bytes, unpacked. It can be opened again and again. */
  open: () => Promise<Readable>;
  /** The one that was named for it. Otherwise it is detected. */
  encoding?: string;
  /** Told of each piece that is read as text. */
  onText?: (text: string, encoding: string) => void;
}

/** What was given to import, be it one file, a folder, a zip or a gzip. */
export interface Source {
  name: string;
  files: SourceFile[];
  close: () => Promise<void>;
}
