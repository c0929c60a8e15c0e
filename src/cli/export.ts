import { resolve } from 'node:path';
import { Command } from 'commander';
import { refuseSiteFile } from '#server/platform/data-folder.ts';
import { refuseMissingSite } from '#server/platform/database/snapshot.ts';
import { writeWholeFile } from '#server/platform/write-whole-file.ts';
import { dataOption, type Flags, readSettings, withSite } from './open-site.ts';

export function exportCommand(): Command {
  return new Command('export')
    .description(
      'Write the whole site, with its pictures and files, as a zip in an open format. The site may be running.',
    )
    .argument('<file>', 'the zip to write')
    .addOption(dataOption())
    .action(exportSite);
}

async function exportSite(file: string, flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  refuseMissingSite(settings);
  refuseSiteFile(settings.dataFolder, file);
  const { writeExport } = await import('#server/features/operations/export/write-export.ts');
  await withSite(flags, async (platform) => {
    const { counts, missingPictures, missingFiles } = await writeWholeFile(file, (zip) =>
      writeExport(platform, zip),
    );
    for (const address of missingPictures) console.warn(`The picture ${address} is missing from its store.`);
    for (const address of missingFiles) console.warn(`The file ${address} is missing from its store.`);
    const held = Object.entries(counts).filter(([, count]) => count > 0);
    console.log(`Exported to ${resolve(file)} (${held.map((entry) => entry.join(': ')).join(', ')}).`);
  });
}
