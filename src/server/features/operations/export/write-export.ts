import { storeOf } from '#server/features/base/files/stores.ts';
import { basename } from 'node:path';
import type { Writable } from 'node:stream';
import { explainToOperator, pictureReader } from '#server/features/base/pictures/picture-files.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import { release } from '#server/platform/package-files.ts';
import type { Platform } from '#server/platform/platform.ts';
import { recordReaders } from './read-records.ts';
import { formatName, formatVersion, type Kind, kinds, manifestFile } from './records.ts';
import { writeZip } from './write-zip.ts';

interface ExportSummary {
  counts: Partial<Record<Kind, number>>;
  /** The addresses of pictures whose file is gone from its store. */
  missingPictures: string[];
  missingFiles: string[];
}

/** Streams the site as it was at one moment, and ends `destination`. On a failure it destroys it and throws. */
export async function writeExport(
  { settings, clock, log }: Platform,
  destination: Writable,
): Promise<ExportSummary> {
  const exportedAt = clock.now();
  const summary: ExportSummary = { counts: {}, missingPictures: [], missingFiles: [] };

  async function* jsonLines(kind: Kind, records: AsyncIterable<object>): AsyncGenerator<string> {
    let count = 0;
    for await (const record of records) {
      count++;
      yield `${JSON.stringify(record)}\n`;
    }
    summary.counts[kind] = count;
  }

  await writeZip(destination, exportedAt, async (add) => {
    const { pictures, files } = await withSnapshot(settings, log, async (snapshot) => {
      for (const kind of kinds) await add(`${kind}.jsonl`, jsonLines(kind, recordReaders[kind](snapshot)));
      const kept = snapshot.selectFrom('pictures').select(['id', 'address', 'store']);
      return {
        pictures: await kept.where('store', '!=', 'imgbb').orderBy('id').execute(),
        files: await snapshot.selectFrom('files').selectAll().orderBy('id').execute(),
      };
    });

    const manifest = { format: formatName, version: formatVersion, release, origin: settings.publicUrl };
    await add(manifestFile, [
      `${JSON.stringify({ ...manifest, exportedAt, counts: summary.counts }, null, 2)}\n`,
    ]);

    const readPicture = pictureReader(settings);
    for (const picture of pictures) {
      const bytes = await readPicture(picture, basename(picture.address));
      if (bytes) await add(picture.address.slice(1), [bytes]);
      else summary.missingPictures.push(picture.address);
    }
    for (const file of files) {
      const content = await storeOf(settings, file).read(file.id).catch(explainToOperator);
      if (content) await add(file.address.slice(1), content).finally(() => content.destroy());
      else summary.missingFiles.push(file.address);
    }
  });
  return summary;
}
