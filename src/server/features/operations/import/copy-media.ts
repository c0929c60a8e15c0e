import { parseFileAddress } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { fileFinder } from './find-file.ts';
import { digestOf, plainEntry, readEntries, replaceEntry } from './journal.ts';
import { BadItem, type Run } from './run.ts';
import type { SourceFile } from './source.ts';

export interface MediaImporter {
  /** Those of the old addresses whose file is among those given, or came with an earlier import. */
  atHand: (addresses: string[]) => Promise<string[]>;
  /** The address to use from now on, if there is one. */
  bring: (address: string, place: string) => Promise<string | undefined>;
}

/** Gives the address of the copy with this content, and calls `keep` only if there is none yet. */
export type KeepOnce = (sha256: string, keep: () => Promise<string>) => Promise<string>;

/** Copies what stories show from the old site's media. `copy` throws a `BadItem` for a file that is refused. */
export function mediaCopier(
  run: Run,
  kind: 'picture' | 'file',
  files: SourceFile[],
  copy: (file: SourceFile, keepOnce: KeepOnce) => Promise<string>,
): MediaImporter {
  const { db, tally } = run;
  const table = `${kind}s` as const;
  const find = fileFinder(files);
  const keyOf = (address: string): string => digestOf(`${kind} address`, address);
  /** By content, so that one file under several names is kept once. */
  const kept = new Map<string, string>();

  async function keptEarlier(key: string): Promise<string | undefined> {
    const address = (await readEntries(db, [key])).get(key)?.targetId;
    if (!address) return undefined;
    // A copy that nothing showed may have been cleaned up since.
    const stored =
      kind === 'file'
        ? db
            .selectFrom('files')
            .select('address')
            .where('id', '=', parseFileAddress(address)?.id ?? '')
        : db.selectFrom('pictures').select('address').where('address', '=', address);
    return (await stored.executeTakeFirst())?.address;
  }

  async function noted(key: string, address: string): Promise<string> {
    await run.write((tx) => replaceEntry(tx, plainEntry(key, address)));
    return address;
  }

  const keepOnce: KeepOnce = async (sha256, keep) => {
    const key = digestOf(kind, sha256);
    const known = kept.get(key) ?? (await keptEarlier(key));
    const address = known ?? (await noted(key, await keep()));
    if (!known) tally.count('created', table);
    kept.set(key, address);
    return address;
  };

  return {
    async atHand(addresses) {
      const earlier = await readEntries(db, addresses.map(keyOf));
      return addresses.filter((address) => earlier.has(keyOf(address)) || find(address));
    },
    async bring(old, place) {
      const file = find(old);
      const earlier = await keptEarlier(keyOf(old));
      if (earlier || !file) return earlier;
      run.signal?.throwIfAborted();
      try {
        return await noted(keyOf(old), await copy(file, keepOnce));
      } catch (error) {
        if (!(error instanceof BadItem)) throw error;
        tally.count('skipped', table);
        tally.warn(place, t('{path} was not copied. {message}', { path: file.path, message: error.message }));
        return undefined;
      }
    },
  };
}
