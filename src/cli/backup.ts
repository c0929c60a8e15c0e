import { resolve } from 'node:path';
import { Command } from 'commander';
import { systemClock } from '#server/platform/clock.ts';
import { refuseSiteFile } from '#server/platform/data-folder.ts';
import { createLog } from '#server/platform/log.ts';
import { dataOption, type Flags, readSettings } from './open-site.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description('Write the database, the uploads and the secret to one file. The site may be running.')
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .action(backUp);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Restore a backup into an empty folder, and an empty database if DATABASE_URL names one.')
    .argument('<file>', 'the backup to read')
    .addOption(dataOption())
    .action(restore);
}

async function backUp(file: string, flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  refuseSiteFile(settings.dataFolder, file);
  const { writeBackup } = await import('#server/features/operations/backup/write-backup.ts');
  const site = { settings, clock: systemClock, log: createLog(settings.logLevel) };
  const { rows, pictures, files, missingFiles } = await writeBackup(site, file);
  for (const address of missingFiles)
    console.warn(
      `The ${address.startsWith('/files/') ? 'file' : 'picture'} ${address} is missing from its store.`,
    );
  console.log(
    `Backed up to ${resolve(file)} (rows: ${rows}, pictures: ${pictures}${files > 0 ? `, files: ${files}` : ''}).`,
  );
}

async function restore(file: string, flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  const { restoreBackup } = await import('#server/features/operations/backup/restore-backup.ts');
  const { takenAt, files } = await restoreBackup(settings, createLog(settings.logLevel), file);
  const place = `${settings.dataFolder}${settings.databaseUrl ? ' and PostgreSQL' : ''}`;
  console.log(`Restored the site as it was at ${takenAt} into ${place}.`);
  if (settings.secret && files.secret && settings.secret !== files.secret.trim()) {
    console.warn(
      'Unset BROADSHEET_SECRET: the site had another secret, which its sessions and two-step sign-in need.',
    );
  } else if (!settings.secret && !files.secret) {
    console.warn('Set BROADSHEET_SECRET as it was before serving: sessions and two-step sign-in need it.');
  }
}
