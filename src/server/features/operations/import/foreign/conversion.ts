import type { Loss } from '../items.ts';

/** What the conversion of a story needs to know of the paper and of the story. */
export interface Surroundings {
  /** Those that an admin has added. */
  embedHosts: string[];
  /** Whether a link leads to the story itself. */
  isOwnAddress: (address: string) => boolean;
}

export interface Conversion extends Surroundings {
  dropped: Loss[];
  /** The fragments to which its links lead. */
  targets: Set<string>;
  /** The address of the embed that no word has followed yet, whose script may come next. */
  lastEmbed?: string;
}
