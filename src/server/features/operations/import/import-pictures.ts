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
import { mediaCopier, type MediaImporter } from './copy-media.ts';
import { namesPicture } from './find-file.ts';
import { BadItem, type Run } from './run.ts';
import type { SourceFile } from './source.ts';

/** A picture is shown from a copy kept here, else from its old address. */
export function pictureImporter(run: Run, store: PictureStore, files: SourceFile[]): MediaImporter {
  const { db, tally } = run;
  const pictures = files.filter(({ path }) => namesPicture(path));
  const copies = mediaCopier(run, 'picture', pictures, async (file, keepOnce) => {
    if (file.size > limits.pictureBytes) throw new BadItem(t(pictureTooLarge));
    const bytes = await buffer(await file.open());
    return keepOnce(createHash('sha256').update(bytes).digest('hex'), async () =>
      keep(await prepared(bytes), file.path),
    );
  });

  async function keep(picture: PreparedPicture, name: string): Promise<string> {
    if (run.isDry) return pictureAddress({ id: newId(), ...picture });
    return (await keepPicture(db, store, picture, { ...run.act, at: run.clock.now() }, name)).address;
  }

  function stayingAt(old: string, place: string): string | undefined {
    const address = old.replace(/^http:/i, 'https:');
    if (!isHttpsAddress(address) || address.length > limits.address) {
      const cause = t(
        "A picture with no web address and no file here is left out. Import again with the media folder or the old site's address.",
      );
      tally.drop(place, [{ cause, detail: old }]);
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
    ...copies,
    bring: async (address, place) => (await copies.bring(address, place)) ?? stayingAt(address, place),
  };
}

function prepared(bytes: Buffer): Promise<PreparedPicture> {
  return preparePicture(bytes).catch((error: unknown) => {
    throw new BadItem(errorMessage(error));
  });
}
