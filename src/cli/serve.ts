import { Command } from 'commander';
import { refuseDemoDatabase, refuseDemoFolder } from '#demo/demo-mark.ts';
import { loadWebBuild } from '#server/platform/pages/web-build.ts';
import { startServing, usablePort } from './listening.ts';
import { dataOption, type Flags, openSite, portOption, readSettings } from './open-site.ts';

export function serveCommand(): Command {
  return new Command('serve')
    .description('Migrate the database, then serve the newspaper.')
    .addOption(dataOption())
    .addOption(portOption())
    .option('--host <address>', 'the address to listen on (default: HOST, else 127.0.0.1)')
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const settings = readSettings({ ...flags, port: await usablePort(readSettings(flags)) });
  refuseDemoFolder(settings.dataFolder);
  const platform = await openSite(settings);
  await refuseDemoDatabase(platform.db);

  // Loaded late, so that help and mistakes are answered at once.
  const { createApp } = await import('#server/app.ts');
  const { issueSetUpLink } = await import('#server/features/accounts/set-up.ts');
  const setUpLink = await issueSetUpLink(platform);
  await startServing(await createApp(platform, { web: await loadWebBuild() }), settings);
  console.log(`Broadsheet is serving at ${settings.publicUrl}`);
  if (setUpLink) console.log(`Create the first admin with this one-time link: ${setUpLink}`);
}
