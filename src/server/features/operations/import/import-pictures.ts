import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { limits, pictureTooLarge } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { isHttpsAddress, pictureAddress } from '#contract/picture-address.ts';
import type { PreparedPicture } from '#server/features/base/pictures/convert/convert-picture.ts';
import type { PictureStore } from '#server/features/base/pictures/picture-store.ts';
import { preparePicture } from '#server/features/base/pictures/prepare-picture.ts';
import { keepPicture } from '#server/features/base/pictures/uploads.ts';
import { newId } from '#server/platform/ids.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import { pictureFinder } from './find-picture.ts';
import { digestOf, plainEntry, readEntries, replaceEntry } from './journal.ts';
import { BadItem, type Run } from './run.ts';
import type { SourceFile } from './source.ts';

export interface PictureImporter {
  /** Those of the old addresses whose picture is among the files, or came with an earlier import. */
  atHand: (addresses: string[]) => Promise<string[]>;
  /** The address to show from now on: that of a copy kept here, else the old one. */
  bring: (address: string, place: string) => Promise<string | undefined>;
}

export function pictureImporter(run: Run, store: PictureStore, files: SourceFile[]): PictureImporter {
  const { db, tally } = run;
  const find = pictureFinder(files);
  /** By content, so that one picture under several names is kept once. */
  const kept = new Map<string, string>();

  async function keptEarlier(key: string): Promise<string | undefined> {
    const picture = await db
      .selectFrom('imported')
      .innerJoin('pictures', 'pictures.address', 'imported.targetId')
      .select('address')
      .where('key', '=', key)
      .executeTakeFirst();
    return picture?.address;
  }

  async function keep(picture: PreparedPicture, key: string, name: string): Promise<string> {
    tally.count('created', 'pictures');
    if (run.isDry) return pictureAddress({ id: newId(), ...picture });
    const { address } = await keepPicture(db, store, picture, { ...run.act, at: run.clock.now() }, name);
    await run.write((tx) => replaceEntry(tx, plainEntry(key, address)));
    return address;
  }

  async function copyOf(file: SourceFile): Promise<string> {
    if (file.size > limits.pictureBytes) throw new BadItem(t(pictureTooLarge));
    const bytes = await buffer(await file.open());
    const key = digestOf('picture', createHash('sha256').update(bytes).digest('hex'));
    const address =
      kept.get(key) ?? (await keptEarlier(key)) ?? (await keep(await prepared(bytes), key, file.path));
    kept.set(key, address);
    return address;
  }

  async function copyFor(old: string, place: string): Promise<string | undefined> {
    const file = find(old);
    const earlier = await keptEarlier(keyOf(old));
    if (earlier || !file) return earlier;
    run.signal?.throwIfAborted();
    try {
      const address = await copyOf(file);
      await run.write((tx) => replaceEntry(tx, plainEntry(keyOf(old), address)));
      return address;
    } catch (error) {
      if (!(error instanceof BadItem)) throw error;
      tally.count('skipped', 'pictures');
      tally.warn(place, t('{path} was not copied. {message}', { path: file.path, message: error.message }));
      return undefined;
    }
  }

  function stayingAt(old: string, place: string): string | undefined {
    const address = old.replace(/^http:/i, 'https:');
    if (!isHttpsAddress(address) || address.length > limits.address) {
      tally.warn(
        place,
        t(
          "The picture {address} has no web address and no file here, so it was left out. Import again with the media folder or the old site's address.",
          { address: old.slice(0, 200) },
        ),
      );
      return undefined;
    }
    tally.warnOnce(
      place,
      t(
        'A picture is still shown from its old https address. Import again with its media folder before that site closes.',
      ),
    );
    return address;
  }

  return {
    async atHand(addresses) {
      const earlier = await readEntries(db, addresses.map(keyOf));
      return addresses.filter((address) => earlier.has(keyOf(address)) || find(address));
    },
    bring: async (address, place) => (await copyFor(address, place)) ?? stayingAt(address, place),
  };
}

function keyOf(address: string): string {
  return digestOf('picture address', address);
}

function prepared(bytes: Buffer): Promise<PreparedPicture> {
  return preparePicture(bytes).catch((error: unknown) => {
    throw new BadItem(errorMessage(error));
  });
}
