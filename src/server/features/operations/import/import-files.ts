import { tmpdir } from 'node:os';
import { endingOf, faultOfFile } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { keepReceived } from '#server/features/base/files/keep-file.ts';
import { checkFile, type ReceivedFile, withReceivedFile } from '#server/features/base/files/receive-file.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import type { Platform } from '#server/platform/platform.ts';
import { mediaCopier, type MediaImporter } from './copy-media.ts';
import { fileKindOf } from './find-file.ts';
import { BadItem, type Run } from './run.ts';
import type { SourceFile } from './source.ts';

/** Documents and recordings are checked and stored like uploads. One that is not at hand keeps its address. */
export function fileImporter(run: Run, platform: Platform, files: SourceFile[]): MediaImporter {
  const { tally, isDry } = run;
  const folder = isDry ? tmpdir() : platform.settings.dataFolder;
  const playable = files.filter(({ path }) => fileKindOf(path));
  const copies = mediaCopier(run, 'file', playable, async ({ path, size, open }, keepOnce) => {
    const fault = faultOfFile({ name: path, size });
    if (fault) throw new BadItem(fault);
    return withReceivedFile(folder, await open(), (file) => keepOnce(file.sha256, () => keep(path, file)));
  });

  async function keep(name: string, file: ReceivedFile): Promise<string> {
    await checkFile(name, file).catch((error: unknown) => {
      throw error instanceof Problem ? new BadItem(error.message) : error;
    });
    if (isDry) return `/files/${newId()}-${file.size}/file.${endingOf(name)}`;
    return (await keepReceived(platform, name, file, { ...run.act, at: run.clock.now() })).url;
  }

  return {
    ...copies,
    async bring(address, place) {
      const copy = await copies.bring(address, place);
      if (copy) return copy;
      if (/^https?:/i.test(address)) {
        tally.warnOnce(
          place,
          t(
            'A document or recording is still at its old address. If that site is to close, import again with its media folder.',
          ),
        );
      } else {
        const cause = t(
          "A document or recording with no web address and no file here cannot be opened. Import again with the media folder or the old site's address.",
        );
        tally.drop(place, [{ cause, detail: address }]);
      }
      return undefined;
    },
  };
}
